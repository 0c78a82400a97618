// Who has won: the last standing, the keepers of a beacon, or whoever has tickets left.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::scenario {

/// Once a second.
void judge(Context& game);

}  // namespace gabion::scenario
