#include "sim/terrain/support.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/plants.hpp"

namespace gabion::terrain {
namespace {

/// The height up to which the tile can bear a load.
Millimetres bearing_height(const Game& game, Place place) {
    const Structure* standing = game.piece(place, Slot::structure);
    return standing != nullptr && game.rules[standing->kind].bears ? game.top_of(*standing) : game.top(place);
}

bool is_borne(const Game& game, Place place, Millimetres base) {
    const Millimetres least = base - game.tuning().bearing_gap;
    const auto bears = [&](Place at) {
        const Structure* standing = game.piece(at, Slot::structure);
        // A wall that stands on a floor is no help to that floor.
        return (standing != nullptr && standing->base > base ? game.top(at) : bearing_height(game, at)) >= least;
    };
    return bears(place) || std::any_of(kSides.begin(), kSides.end(),
                                       [&](TilePos side) { return game.on_map(place + side) && bears(place + side); });
}

const Structure* spanning_piece(const Game& game, Place place, Slot slot) {
    const Structure* piece = game.on_map(place) ? game.piece(place, slot) : nullptr;
    return piece != nullptr && game.rules[piece->kind].span > 0 ? piece : nullptr;
}

bool spans_to_a_bearer(const Game& game, const StructureDef& def, Place place, Millimetres base) {
    const auto joined = [&](Place /*from*/, Place to) {
        const Structure* piece = spanning_piece(game, to, def.slot);
        return piece != nullptr && abs(piece->base - base) <= game.tuning().bearing_gap &&
               std::abs(to.x - place.x) + std::abs(to.y - place.y) < def.span;
    };
    const std::vector<Place> pieces = flood(game, place, def.span - 1, SIZE_MAX, joined);
    return std::any_of(pieces.begin(), pieces.end(), [&](Place at) {
        return is_borne(game, at, at == place ? base : game.piece(at, def.slot)->base);
    });
}

/// A floor goes on its own tile's bearer, or level with the floor beside it, or with the highest bank or bearer.
Millimetres floor_base(const Game& game, Place place) {
    if (bearing_height(game, place) > game.top(place)) return bearing_height(game, place);
    Millimetres beside_floor;
    Millimetres beside_bank;
    for (const TilePos side : kSides) {
        if (!game.on_map(place + side)) continue;
        if (const Structure* floor = spanning_piece(game, place + side, Slot::floor))
            beside_floor = std::max(beside_floor, floor->base);
        beside_bank = std::max(beside_bank, bearing_height(game, place + side));
    }
    return beside_floor > game.top(place) ? beside_floor : beside_bank;
}

bool is_supported(const Game& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    if (def.span > 0)
        return piece.base >= game.top(piece.place) && spans_to_a_bearer(game, def, piece.place, piece.base);
    const Structure* floor = game.piece(piece.place, Slot::floor);
    return piece.base == game.top(piece.place) ||
           (floor != nullptr && floor != &piece && piece.base == game.top_of(*floor));
}

void take_away(Game& game, Id<Structure> id, Fixed salvaged) {
    const Structure piece = game.world.structures[id];
    const StructureDef& def = game.rules[piece.kind];
    remove_structure(game, id);
    if (def.hosts_vines) drop_vines(game, piece.place);
    for (const Goods& goods : def.salvage)
        make_goods(game, piece.place, {goods.kind, (salvaged * goods.count + kOne / 2).of(1)});
}

void collapse(Game& game, Id<Structure> id) {
    const Structure piece = game.world.structures[id];
    const StructureDef& def = game.rules[piece.kind];
    const bool burnt = game.world.land.fire[piece.place] > 0 && game.rules[def.material].catches > Fixed{};
    take_away(game, id, burnt ? Fixed{} : game.tuning().collapse_salvage);
    heap_debris(game, piece.place, def.debris);
    if (def.debris > 0_mm) raise_cloud(game, piece.place, kTileSide * 3 / 2, game.tuning().dust);
    game.events.emplace_back(event::Collapse{piece.owner, def.material, centre_of(piece.place, piece.base)});
}

}  // namespace

std::optional<Millimetres> base_for(const Game& game, const StructureDef& def, Place place) {
    const Structure* floor = game.piece(place, Slot::floor);
    const Structure* standing = game.piece(place, Slot::structure);
    const Millimetres underfoot = floor != nullptr ? game.top_of(*floor) : game.top(place);
    Millimetres base = underfoot;
    if (def.slot == Slot::floor) {
        base = def.span > 0 ? floor_base(game, place) : game.top(place);
        if (standing != nullptr && game.top_of(*standing) > base) return std::nullopt;
        if (def.span > 0 && base <= game.top(place)) return std::nullopt;
    } else if (def.slot == Slot::roof) {
        base = std::max(underfoot + game.tuning().headroom, bearing_height(game, place));
    }
    if (base > kHighestBase || (def.span > 0 && !spans_to_a_bearer(game, def, place, base))) return std::nullopt;
    return base;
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
    std::int32_t reach = 0;
    for (const StructureDef& def : game.rules.structures.rows) reach = std::max(reach, def.span);
    // A collapse disturbs its own tile, so the list grows until all that is left stands.
    while (!game.pending.disturbed.empty()) {
        const Place centre = on_top(game.pending.disturbed.back());
        game.pending.disturbed.pop_back();
        for (const Place place : PlacesIn(game.near(centre, reach))) {
            for (const Slot slot : kSlots) {
                const Structure* piece = game.piece(place, slot);
                if (piece != nullptr && !is_supported(game, *piece)) collapse(game, piece->id);
            }
        }
    }
}

}  // namespace gabion::terrain
