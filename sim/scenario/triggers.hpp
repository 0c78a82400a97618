// Running a scenario's triggers.
//
// They are examined at the end of a tick, in the order written and at most once each. So one sees what those before it
// have just done, and none can loop. A trigger that asks for a slow measure waits for the whole second. A scenario with
// many is examined less often, but always whole, so that the order still holds.
#pragma once

#include "sim/game/game.hpp"
#include "sim/scenario/conditions.hpp"

namespace gabion::scenario {

void run_triggers(Game& game);

/// It also keeps the time for which each condition has been met.
[[nodiscard]] bool are_all_met(std::span<Condition> conditions, ConditionEvaluator& evaluator, Tick now);

}  // namespace gabion::scenario
