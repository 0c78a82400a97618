// Bursts: of grenades, shells, smoke and fire.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Sets off the pending blasts. All are measured against the ground as it was, and only then do they carve it.
void set_off_blasts(Game& game);

}  // namespace gabion::combat
