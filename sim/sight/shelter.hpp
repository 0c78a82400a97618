// A quick judgement of a tile as a place to be, for routes and for choosing where to stand.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::sight {

/// `cover` can be fired over, and `hidden` cannot.
enum class Shelter : std::uint8_t { none, cover, hidden };

/// The next place in that direction, to the nearest eighth of a turn.
inline Place step_toward(Place place, TilePos enemy) {
    const TilePos way = enemy - place.tile();
    const auto step = [](std::int32_t along, std::int32_t other) {
        if (2 * std::abs(along) <= std::abs(other)) return 0;
        return along < 0 ? -1 : 1;
    };
    return place + TilePos{step(way.x, way.y), step(way.y, way.x)};
}

/// By the height of what is on the next tile toward the enemy.
inline Shelter shelter_from(const Game& game, Place place, Place enemy) {
    const Place ahead = step_toward(place, enemy);
    const Millimetres feet = game.surface(place);
    if (place.is_under() && !game.caches.tiles.has(ahead) && game.ground(ahead) > game.ceiling(place))
        return Shelter::hidden;
    Millimetres solid = game.ground(ahead);
    bool covered = false;
    if (const Structure* piece = game.piece(ahead, Slot::structure)) {
        const StructureDef& def = game.rules[piece->kind];
        if (def.screen == Screen::obstruction) solid = std::max(solid, game.top_of(*piece));
        covered = def.screen == Screen::cover && def.pass < kOne * 2 / 3;
    }
    if (solid - feet >= game.rules[Stance::standing].eye) return Shelter::hidden;
    return covered || solid - feet >= game.rules[Stance::standing].middle ? Shelter::cover : Shelter::none;
}

/// The spikes or wire on the tile.
inline const Structure* barbs_at(const Game& game, Place place) {
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(place, slot);
        if (piece != nullptr && game.rules[piece->kind].wounds > Health{}) return piece;
    }
    return nullptr;
}

}  // namespace gabion::sight
