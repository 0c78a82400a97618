// Grading and paving one tile of a road.
#pragma once

#include "sim/terrain/roads.hpp"

namespace gabion::colony {

/// Plans it, in place of any other earthwork that the side has planned there.
void plan_road(Game& game, Side side, const terrain::RoadTile& wanted);

}  // namespace gabion::colony
