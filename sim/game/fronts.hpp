// Which side of a colony a thing is on, and which sides an attack may fall on.
#pragma once

#include <boost/container/static_vector.hpp>

#include "sim/game/game.hpp"

namespace gabion {

[[nodiscard]] Edge edge_toward(TilePos home, TilePos tile);
/// The side that the wave sets out from, and then both its neighbours if any of it will go round by a flank.
[[nodiscard]] boost::container::static_vector<Edge, 3> threatened_edges(const Rules& rules, const Wave& wave);

}  // namespace gabion
