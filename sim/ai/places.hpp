// Choosing tiles for people to go to or arrive on.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// The place nearest to `goal` that the unit can get to. It may be the unit's own.
[[nodiscard]] Place nearest_reachable(const Game& game, const Unit& unit, Place goal);
/// Makes for a place that may be moving, without asking for a new route at every step that it takes. False if the unit
/// is as near as it can get.
bool approach(const Game& game, const Unit& unit, Place place, Intent& intent);

/// `count` tiles near `goal`, one for each of a group. If the goal is in a trench or a gallery they spread along it.
[[nodiscard]] std::vector<Place> places_near(const Game& game, const Unit& leader, Place goal, std::size_t count,
                                             std::span<const Id<Unit>> group);

/// Puts new units on the free tiles nearest to a place, and returns them.
Squad spawn_group(Game& game, std::span<const Amount<UnitDef>> units, Side side, Place place);

}  // namespace gabion::ai
