// Armour, wounds, bleeding and death.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Bleeds and heals, then applies all the tick's hits at once, so that firing first in the pool's order is no
/// advantage.
void apply_hits(Game& game);

}  // namespace gabion::combat
