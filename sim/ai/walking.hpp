// Getting about on foot.
#pragma once

#include "sim/path/route_finder.hpp"

namespace gabion::ai {

/// Finds routes for those who wait for one, until the tick's budget of searching is spent.
void plan_routes(Game& game, path::RouteFinder& finder);
/// Lets everyone settle onto ground that has changed under them, then take a tick's walk.
void walk_units(Game& game);

}  // namespace gabion::ai
