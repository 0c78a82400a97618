// What a unit goes out of its way to avoid.
#pragma once

#include "sim/path/route_finder.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::path {

/// Those who rush or run do not pick their way.
inline Wariness wariness_of(const Game& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const Unit* enemy = def.tactic == Tactic::rush || unit.routed
                            ? nullptr
                            : sight::nearest_contact(game, unit.side, unit.place(), def.sight / kTileSide);
    return {unit.side, enemy != nullptr ? std::optional(sight::known_place(game, unit.side, *enemy)) : std::nullopt};
}

}  // namespace gabion::path
