// How a free colonist takes up a plan, fetches what it needs and carries it out.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Takes the nearest plan that can be worked, if he has none, and sends him where it needs him. False if he is idle.
bool seek_work(Context& game, Unit& worker);
/// One tick of the job of a worker who has arrived.
void do_work(Context& game, Unit& worker);
/// Gives up his plan and puts down his load.
void stop_work(Context& game, Unit& worker);
/// Removes a plan, leaving on the ground what had been brought to it.
void abandon_plan(Context& game, Id<Plan> id);

/// How long the plan's next step takes.
[[nodiscard]] Tick step_time(const Context& game, const Plan& plan);

}  // namespace gabion::colony
