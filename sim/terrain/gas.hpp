// Gas: heavier than fog, so it sinks into trenches and galleries. The wind takes only what stands above their lips.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// One sweep of wherever there is any.
void flow_gas(Game& game);
/// Brings the gas up to `depth` at the centre and half that at the rim, wherever it can get without crossing a wall.
void release_gas(Game& game, Place centre, Millimetres radius, Millimetres depth);

}  // namespace gabion::terrain
