// Choosing tiles for people to go to or arrive on.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// The tile nearest to `goal` that he can get to. It may be the one that he is on.
[[nodiscard]] TilePos nearest_reachable(const Context& game, const Unit& unit, TilePos goal);
/// `count` tiles near `goal`, one for each of a group. If the goal is in a trench they spread along it.
[[nodiscard]] std::vector<TilePos> places_near(const Context& game, const Unit& leader, TilePos goal, std::size_t count,
                                               std::span<const Id<Unit>> group);

/// Puts new units on the free tiles nearest to a place, and returns them.
Squad muster(Context& game, std::span<const Amount<UnitDef>> units, Side side, TilePos place);

}  // namespace gabion::ai
