// Getting about on foot.
#pragma once

#include "sim/space/route.hpp"

namespace gabion::ai {

/// Finds routes for those who wait for one, until the tick's budget of searching is spent.
void plan_routes(Context& game, space::RouteFinder& finder);
/// Lets everyone settle onto ground that has changed under them, then take a tick's walk.
void walk_units(Context& game);

}  // namespace gabion::ai
