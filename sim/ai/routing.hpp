// Routes for those who are waiting for one.
#pragma once

#include "sim/path/route_finder.hpp"

namespace gabion::ai {

/// Serves the units in those slots, which are in order, until the tick's budget of searching is spent. There is a
/// finder for each of the executor's workers.
void plan_routes(Game& game, std::vector<std::uint32_t> waiting, std::span<path::RouteFinder> finders,
                 Executor& executor);

}  // namespace gabion::ai
