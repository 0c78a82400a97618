// What each kind of plan does to the world, a step at a time.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// For a worker of the usual speed.
[[nodiscard]] Tick usual_step_time(const Context& game, const Plan& plan);
void finish_step(Context& game, const Unit& worker, Plan& plan);

}  // namespace gabion::colony
