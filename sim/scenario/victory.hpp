// Who has won: the last standing, the keepers of a beacon, or whoever has tickets left.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::scenario {

/// Its beacon stands, and has fuel if it burns any.
[[nodiscard]] bool is_lit(const Context& game, const Colony& colony);

/// Once a second.
void judge(Context& game);

}  // namespace gabion::scenario
