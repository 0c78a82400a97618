#include "sim/terrain/support.hpp"

#include "sim/space/edit.hpp"
#include "sim/space/nearby.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/plants.hpp"

namespace gabion::terrain {
namespace {

/// The height up to which the tile can bear a load.
Millimetres bearing_height(const Context& game, TilePos tile) {
    const Structure* standing = game.piece(tile, Slot::structure);
    return standing != nullptr && game.rules[standing->kind].bears ? game.top_of(*standing) : game.top(tile);
}

bool is_borne(const Context& game, TilePos tile, Millimetres base) {
    const Millimetres least = base - game.tuning().bearing_gap;
    const auto bears = [&](TilePos at) {
        const Structure* standing = game.piece(at, Slot::structure);
        // A wall that stands on a floor is no help to that floor.
        return (standing != nullptr && standing->base > base ? game.top(at) : bearing_height(game, at)) >= least;
    };
    return bears(tile) || std::any_of(kSides.begin(), kSides.end(),
                                      [&](TilePos side) { return game.on_map(tile + side) && bears(tile + side); });
}

const Structure* spanning_piece(const Context& game, TilePos tile, Slot slot) {
    const Structure* piece = game.on_map(tile) ? game.piece(tile, slot) : nullptr;
    return piece != nullptr && game.rules[piece->kind].span > 0 ? piece : nullptr;
}

bool spans_to_a_bearer(const Context& game, const StructureDef& def, TilePos tile, Millimetres base) {
    const auto joined = [&](TilePos /*from*/, TilePos to) {
        const Structure* piece = spanning_piece(game, to, def.slot);
        return piece != nullptr && abs(piece->base - base) <= game.tuning().bearing_gap &&
               std::abs(to.x - tile.x) + std::abs(to.y - tile.y) < def.span;
    };
    const std::vector<TilePos> pieces = space::flood(game, tile, def.span - 1, SIZE_MAX, joined);
    return std::any_of(pieces.begin(), pieces.end(), [&](TilePos at) {
        return is_borne(game, at, at == tile ? base : game.piece(at, def.slot)->base);
    });
}

/// A floor goes on its own tile's bearer, or level with the floor beside it, or with the highest bank or bearer.
Millimetres floor_base(const Context& game, TilePos tile) {
    if (bearing_height(game, tile) > game.top(tile)) return bearing_height(game, tile);
    Millimetres beside_floor;
    Millimetres beside_bank;
    for (const TilePos side : kSides) {
        if (!game.on_map(tile + side)) continue;
        if (const Structure* floor = spanning_piece(game, tile + side, Slot::floor))
            beside_floor = std::max(beside_floor, floor->base);
        beside_bank = std::max(beside_bank, bearing_height(game, tile + side));
    }
    return beside_floor > game.top(tile) ? beside_floor : beside_bank;
}

bool is_supported(const Context& game, const Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    if (def.span > 0) return piece.base >= game.top(piece.tile) && spans_to_a_bearer(game, def, piece.tile, piece.base);
    const Structure* floor = game.piece(piece.tile, Slot::floor);
    return piece.base == game.top(piece.tile) ||
           (floor != nullptr && floor != &piece && piece.base == game.top_of(*floor));
}

void take_away(Context& game, Id<Structure> id, Fixed salvaged) {
    const Structure piece = game.world.structures[id];
    const StructureDef& def = game.rules[piece.kind];
    space::remove_structure(game, id);
    if (def.hosts_vines) drop_vines(game, piece.tile);
    for (const Goods& goods : def.salvage)
        space::make_goods(game, piece.tile, {goods.kind, (salvaged * goods.count + kOne / 2).of(1)});
}

void collapse(Context& game, Id<Structure> id) {
    const Structure piece = game.world.structures[id];
    const StructureDef& def = game.rules[piece.kind];
    const bool burnt = game.world.land.fire[piece.tile] > 0 && game.rules[def.material].catches > Fixed{};
    take_away(game, id, burnt ? Fixed{} : game.tuning().collapse_salvage);
    heap_debris(game, piece.tile, def.debris);
    if (def.debris > 0_mm) raise_cloud(game, piece.tile, kTileSide * 3 / 2, game.tuning().dust);
    game.events.push_back({.kind = Event::Kind::collapse,
                           .at = centre_of(piece.tile, piece.base),
                           .side = piece.side,
                           .material = def.material});
}

}  // namespace

std::optional<Millimetres> base_for(const Context& game, const StructureDef& def, TilePos tile) {
    const Structure* floor = game.piece(tile, Slot::floor);
    const Structure* standing = game.piece(tile, Slot::structure);
    const Millimetres underfoot = floor != nullptr ? game.top_of(*floor) : game.top(tile);
    Millimetres base = underfoot;
    if (def.slot == Slot::floor) {
        base = def.span > 0 ? floor_base(game, tile) : game.top(tile);
        if (standing != nullptr && game.top_of(*standing) > base) return std::nullopt;
        if (def.span > 0 && base <= game.top(tile)) return std::nullopt;
    } else if (def.slot == Slot::roof) {
        base = std::max(underfoot + game.tuning().headroom, bearing_height(game, tile));
    }
    if (base > kHighestBase || (def.span > 0 && !spans_to_a_bearer(game, def, tile, base))) return std::nullopt;
    return base;
}

void dismantle(Context& game, Id<Structure> id) { take_away(game, id, kOne); }

void settle_structures(Context& game) {
    for (const Harm& harm : std::exchange(game.agenda.harm, {})) {
        Structure* piece = game.world.structures.find(harm.structure);
        if (piece == nullptr) continue;
        piece->health -= harm.damage;
        if (piece->health <= Health{}) collapse(game, piece->id);
    }
    if (game.agenda.disturbed.empty()) return;
    std::int32_t reach = 0;
    for (const StructureDef& def : game.rules.structures.rows) reach = std::max(reach, def.span);
    // A collapse disturbs its own tile, so the list grows until all that is left stands.
    while (!game.agenda.disturbed.empty()) {
        const TilePos centre = game.agenda.disturbed.back();
        game.agenda.disturbed.pop_back();
        for (const TilePos tile : game.near(centre, reach)) {
            for (const Slot slot : kSlots) {
                const Structure* piece = game.piece(tile, slot);
                if (piece != nullptr && !is_supported(game, *piece)) collapse(game, piece->id);
            }
        }
    }
}

}  // namespace gabion::terrain
