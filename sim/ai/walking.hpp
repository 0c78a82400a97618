// Getting about on foot.
#pragma once

#include "sim/space/route.hpp"

namespace gabion::ai {

/// Finds routes for those who wait for one, until the tick's budget of searching is spent.
void plan_routes(Context& game, space::RouteFinder& finder);
/// Lets everyone settle onto ground that has changed under them, then take a tick's walk.
void walk_units(Context& game);

/// The tile nearest to `goal` that he can get to. It may be the one that he is on.
[[nodiscard]] TilePos nearest_reachable(const Context& game, const Unit& unit, TilePos goal);
/// `count` tiles near `goal`, one for each of a group. If the goal is in a trench they spread along it.
[[nodiscard]] std::vector<TilePos> places_near(const Context& game, const Unit& leader, TilePos goal, std::size_t count,
                                               std::span<const Id<Unit>> group);

/// Puts new units on the free tiles nearest to a place, and returns them.
Squad muster(Context& game, std::span<const Amount<UnitDef>> units, Side side, TilePos place);

}  // namespace gabion::ai
