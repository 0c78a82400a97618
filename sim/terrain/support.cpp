#include "sim/terrain/support.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/plants.hpp"

namespace gabion::terrain {
namespace {

/// What bears what: as things are, or as they would be with one tile lowered and some structures gone.
struct Supports {
    const Game& game;
    std::optional<Place> lowered{};
    std::span<const Id<Structure>> gone{};

    [[nodiscard]] Millimetres top(Place place) const {
        return game.top(place) - (game.basin(place) == lowered ? kVoxelHeight : 0_mm);
    }

    [[nodiscard]] const Structure* piece(Place place, Slot slot) const {
        const Structure* found = game.piece(place, slot);
        return found != nullptr && std::find(gone.begin(), gone.end(), found->id) == gone.end() ? found : nullptr;
    }

    /// What stands on the ground of a tile. Where there is a deck, that is at the place under it.
    [[nodiscard]] const Structure* grounded_piece(Place place) const {
        const Structure* below = game.has_deck(place) ? piece(beneath(place), Slot::structure) : nullptr;
        return below != nullptr ? below : piece(place, Slot::structure);
    }

    /// The height up to which the tile can bear a load.
    [[nodiscard]] Millimetres bearing_height(Place place) const {
        const Structure* on_it = piece(place, Slot::structure);
        const Structure* standing = on_it != nullptr && game.rules[on_it->kind].bears ? on_it : grounded_piece(place);
        return standing != nullptr && game.rules[standing->kind].bears ? game.top_of(*standing) : top(place);
    }

    [[nodiscard]] bool is_borne(Place place, Millimetres base) const {
        const Millimetres least = base - game.tuning().bearing_gap;
        const auto bears = [&](Place at) {
            const Structure* standing = grounded_piece(at);
            // A wall that stands on a floor is no help to that floor.
            return (standing != nullptr && standing->base > base ? top(at) : bearing_height(at)) >= least;
        };
        return bears(place) || std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) {
                   return game.on_map(place + side) && bears(place + side);
               });
    }

    [[nodiscard]] const Structure* spanning_piece(Place place, Slot slot) const {
        const Structure* found = game.on_map(place) ? piece(place, slot) : nullptr;
        return found != nullptr && game.rules[found->kind].span > 0 ? found : nullptr;
    }

    [[nodiscard]] bool spans_to_a_bearer(const StructureDef& def, Place place, Millimetres base) const {
        const auto joined = [&](Place /*from*/, Place to) {
            const Structure* next = to.is_under() ? nullptr : spanning_piece(to, def.slot);
            return next != nullptr && abs(next->base - base) <= game.tuning().bearing_gap &&
                   std::abs(to.x - place.x) + std::abs(to.y - place.y) < def.span;
        };
        const std::vector<Place> pieces = flood(game, place, def.span - 1, SIZE_MAX, joined);
        return std::any_of(pieces.begin(), pieces.end(),
                           [&](Place at) { return is_borne(at, at == place ? base : piece(at, def.slot)->base); });
    }

    /// A floor goes on its own tile's bearer, or level with the floor beside it, or with the highest bank or bearer.
    [[nodiscard]] Millimetres floor_base(Place place) const {
        if (bearing_height(place) > top(place)) return bearing_height(place);
        Millimetres beside_floor;
        Millimetres beside_bank;
        for (const TilePos side : kSides) {
            if (!game.on_map(place + side)) continue;
            if (const Structure* floor = spanning_piece(place + side, Slot::floor))
                beside_floor = std::max(beside_floor, floor->base);
            beside_bank = std::max(beside_bank, bearing_height(place + side));
        }
        return beside_floor > top(place) ? beside_floor : beside_bank;
    }

    [[nodiscard]] bool holds_up(const Structure& load) const {
        const StructureDef& def = game.rules[load.kind];
        if (def.span > 0) return load.base >= top(load.place) && spans_to_a_bearer(def, load.place, load.base);
        const Structure* floor = piece(load.place, Slot::floor);
        return load.base == top(load.place) || (floor != nullptr && floor != &load && load.base == game.top_of(*floor));
    }
};

/// How many tiles away a change can bring something down.
std::int32_t longest_span(const Rules& rules) {
    std::int32_t reach = 0;
    for (const StructureDef& def : rules.structures.rows) reach = std::max(reach, def.span);
    return reach;
}

void record_loss(Game& game, const Structure& piece) {
    const auto side = piece.owner.colony();
    if (!side || game.rules[piece.kind].plant) return;
    Colony& colony = game.world.colony(*side);
    ++colony.tally.structures_lost;
    std::erase_if(colony.ruins, [&](const Ruin& ruin) { return ruin.kind == piece.kind; });
    colony.ruins.push_back({piece.kind, piece.place, game.world.tick});
}

void take_away(Game& game, Id<Structure> id, Fixed salvaged) {
    const Structure piece = game.world.structures[id];
    const StructureDef& def = game.rules[piece.kind];
    remove_structure(game, id);
    if (def.hosts_vines) drop_vines(game, piece.place);
    for (const Goods& goods : def.salvage)
        make_goods(game, piece.place, {goods.kind, (salvaged * goods.count + kOne / 2).of(1)});
}

/// Calls `visit` with each structure within that many tiles, on either storey. It may remove any.
template <class Visit>
void for_each_piece_near(const Game& game, TilePos centre, std::int32_t reach, Visit visit) {
    for (const TilePos tile : game.near(centre, reach)) {
        for (const Place place : game.caches.tiles.places_of(tile)) {
            for (const Slot slot : kSlots) {
                if (const Structure* piece = game.piece(place, slot)) visit(*piece);
            }
        }
    }
}

}  // namespace

void collapse(Game& game, Id<Structure> id) {
    const Structure piece = game.world.structures[id];
    const StructureDef& def = game.rules[piece.kind];
    const bool burnt = game.is_burning(piece.place) && game.rules[def.material].catches > Fixed{};
    take_away(game, id, burnt ? Fixed{} : game.tuning().collapse_salvage);
    record_loss(game, piece);
    if (def.bursts) light_fuse(game, def.bursts, game.on_surface(piece.place));
    if (def.debris > 0_mm && !game.is_underground(piece.place)) {
        account_earth(game, def.debris);
        heap_debris(game, piece.place, def.debris);
        raise_cloud(game, piece.place, kTileSide * 3 / 2, game.tuning().dust);
    }
    game.events.emplace_back(event::Collapse{piece.owner, def.material, centre_of(piece.place, piece.base)});
}

std::optional<Millimetres> base_for(const Game& game, const StructureDef& def, Place place) {
    const Structure* floor = game.piece(place, Slot::floor);
    const Structure* standing = game.piece(place, Slot::structure);
    const Millimetres underfoot = floor != nullptr ? game.top_of(*floor) : game.top(place);
    const Supports supports{game};
    Millimetres base = underfoot;
    if (place.is_under() && (!game.caches.tiles.has(place) || def.span > 0)) return std::nullopt;
    if (def.slot == Slot::floor) {
        base = def.span > 0 ? supports.floor_base(place) : game.top(place);
        if (standing != nullptr && game.top_of(*standing) > base) return std::nullopt;
        if (def.span > 0 && base <= game.top(place)) return std::nullopt;
    } else if (def.slot == Slot::roof) {
        base = std::max(underfoot + game.tuning().headroom, supports.bearing_height(place));
    }
    if (base > kHighestBase || (def.span > 0 && !supports.spans_to_a_bearer(def, place, base))) return std::nullopt;
    return base;
}

std::vector<Id<Structure>> would_fall(const Game& game, const Undermining& change) {
    std::vector<Id<Structure>> gone;
    if (change.removes) gone.push_back(change.removes);
    if (!change.removes && !change.lowers_ground) return gone;
    const std::optional<Place> lowered = change.lowers_ground ? std::optional(change.place) : std::nullopt;
    const std::int32_t reach = longest_span(game.rules);
    for (std::vector<Place> disturbed{change.place}; !disturbed.empty();) {
        const Place centre = disturbed.back();
        disturbed.pop_back();
        for_each_piece_near(game, centre, reach, [&](const Structure& piece) {
            const Supports after{game, lowered, gone};
            if (after.piece(piece.place, game.rules[piece.kind].slot) == nullptr || after.holds_up(piece)) return;
            gone.push_back(piece.id);
            disturbed.push_back(piece.place);
        });
    }
    return gone;
}

void dismantle(Game& game, Id<Structure> id) { take_away(game, id, kOne); }

void settle_structures(Game& game) {
    for (const StructureDamage& harm : std::exchange(game.pending.structure_damage, {})) {
        Structure* piece = game.world.structures.find(harm.structure);
        if (piece == nullptr) continue;
        piece->health -= harm.damage;
        if (piece->health <= Health{}) collapse(game, piece->id);
    }
    if (game.pending.disturbed.empty()) return;
    const std::int32_t reach = longest_span(game.rules);
    // A collapse disturbs its own tile, so the list grows until all that is left stands.
    while (!game.pending.disturbed.empty()) {
        const Place centre = on_top(game.pending.disturbed.back());
        game.pending.disturbed.pop_back();
        for_each_piece_near(game, centre, reach, [&](const Structure& piece) {
            if (!Supports{game}.holds_up(piece)) collapse(game, piece.id);
        });
    }
}

}  // namespace gabion::terrain
