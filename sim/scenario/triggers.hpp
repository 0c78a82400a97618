// Running a scenario's triggers.
//
// They are examined at the end of a tick, in the order written and at most once each. So one sees what those before it
// have just done, and none can loop. A trigger that asks for a slow measure waits for the whole second. A scenario with
// many is examined less often, but always whole, so that the order still holds.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

void run_triggers(Game& game);

}  // namespace gabion::scenario
