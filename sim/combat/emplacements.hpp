// Structures that fire by themselves.
//
// One keeps no state. It fires to the beat of its weapon's `cycle_s`, `burst` and `pause_s`, and has no magazine.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Each that is due turns to, and fires at, the nearest enemy that it can. The damage is left among the pending
/// effects.
void fire_emplacements(Game& game);

}  // namespace gabion::combat
