// What a unit goes out of its way to avoid.
#pragma once

#include "sim/path/route_finder.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::path {

inline bool is_near_fire(const Game& game, Place place) {
    constexpr std::int32_t kNear = 7;
    const TileRect area = game.near(place, kNear);
    std::uint8_t any = 0;
    for (std::int32_t y = area.low.y; y <= area.high.y; ++y) {
        for (const std::uint8_t rounds : std::span(game.world.land.fire.row(y) + area.low.x, area.width()))
            any |= rounds;
    }
    return any != 0;
}

/// Those who rush or run do not pick their way.
inline Wariness wariness_of(const Game& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const Unit* enemy = def.tactic == Tactic::rush || unit.routed
                            ? nullptr
                            : sight::nearest_contact(game, unit.side, unit.place(), def.sight / kTileSide);
    return {unit.side, enemy != nullptr ? std::optional(sight::known_place(game, unit.side, *enemy)) : std::nullopt,
            is_near_fire(game, unit.place())};
}

}  // namespace gabion::path
