// Fog and smoke: a depth on each tile that flows downhill, stops at walls and drifts back to its base level.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::terrain {

/// One sweep of the whole map.
void flow_fog(Context& game);

void thicken_fog(Context& game, TilePos tile, Millimetres depth);
/// Brings the fog up to `depth` at the centre and half that at the rim, wherever it can get without crossing a wall.
void raise_cloud(Context& game, TilePos centre, Millimetres radius, Millimetres depth);

}  // namespace gabion::terrain
