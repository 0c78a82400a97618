// Bursts: of grenades, shells, smoke and fire.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::combat {

/// Sets off the agenda's blasts. All are measured against the ground as it was, and only then do they carve it.
void set_off_blasts(Context& game);

}  // namespace gabion::combat
