// What the seasons do to open water: floods, ice and the thaw.
//
// Ice is ground. Water that freezes leaves the water's ledger and enters the earth's, a voxel at a time, so it is
// walked on, dug and shelled as any other material is. What is left of it turns back to water in the thaw.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// Turns the water on top of each tile to ice, to the nearest voxel.
void freeze_waters(Game& game);
void thaw_waters(Game& game);

/// Moves the water table one step toward that far above its usual height. Rivers and ponds rise with it.
void move_flood_toward(Game& game, Millimetres height);

}  // namespace gabion::terrain
