// The director, which draws what happens next from the seed and the state.
//
// It keeps a clock for each kind of event. When one runs out, it draws by weight from those of that kind whose
// conditions hold and which have not come lately. Each year of each seed favours its own share of the events, so that
// two games tell different stories; it goes outside them only for a kind that the colony cannot do without, or when it
// has put no choice for too long.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Sets its clocks, as the game opens.
void start_director(Game& game);
/// Once a second.
void run_director(Game& game);

}  // namespace gabion::scenario
