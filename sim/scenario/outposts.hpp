// Raiders who settle near a colony by day, with something worth taking from them.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Once a second, sets up those that are due, forgets those that have been cleared, and at nightfall sends the rest in.
void man_outposts(Game& game);

}  // namespace gabion::scenario
