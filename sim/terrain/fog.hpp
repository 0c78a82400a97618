// Fog and smoke: a depth on each tile that flows downhill, stops at walls and drifts back to its base level.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// One sweep of the whole map.
void flow_fog(Game& game);

void thicken_fog(Game& game, TilePos tile, Millimetres depth);
/// Brings the fog up to `depth` at the centre and half that at the rim, wherever it can get without crossing a wall.
void raise_cloud(Game& game, TilePos centre, Millimetres radius, Millimetres depth);

}  // namespace gabion::terrain
