// Getting about on foot.
#pragma once

#include "sim/path/route_finder.hpp"

namespace gabion::ai {

/// Lets everyone find a route, settle onto ground that has changed under them, and take a tick's walk. There is a
/// finder for each of the executor's workers.
void walk_units(Game& game, std::span<path::RouteFinder> finders, Executor& executor);

}  // namespace gabion::ai
