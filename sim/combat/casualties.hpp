// Wounds and deaths.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::combat {

/// Applies all the tick's hits at once, so that firing first in the pool's order is no advantage.
void take_casualties(Context& game);

/// His own name, or his kind's.
[[nodiscard]] const std::string& name_of(const Context& game, const Unit& unit);

}  // namespace gabion::combat
