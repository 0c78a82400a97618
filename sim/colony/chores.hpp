// The work that a colony sees for itself: repairs, fields, workshops, fires, the beacon and the dead.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Once a second, posts a plan for each chore that wants doing, and clears away those that no longer do. It also parks
/// the plans that nobody could do, and wakes those that somebody now could.
void post_chores(Game& game);
}  // namespace gabion::colony
