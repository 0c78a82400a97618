// Armour, wounds, bleeding and death.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::combat {

/// Bleeds and heals, then applies all the tick's hits at once, so that firing first in the pool's order is no
/// advantage.
void take_casualties(Context& game);

}  // namespace gabion::combat
