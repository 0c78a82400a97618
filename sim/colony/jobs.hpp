// How a colonist takes up a plan, fetches what it needs and carries it out.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Takes the nearest plan of that trade that can be worked, or that one plan, and sends him where it needs him.
bool start_plan(Context& game, Unit& worker, Trade trade);
bool start_plan(Context& game, Unit& worker, Plan& plan);
/// One tick for a worker who has arrived. False when he is done with it.
bool keep_working(Context& game, Unit& worker);

/// Gives up his job, with all that it had reserved, and puts down his load.
void stop_work(Context& game, Unit& worker);
/// Removes a plan, leaving on the ground what had been brought to it.
void abandon_plan(Context& game, Id<Plan> id);

[[nodiscard]] bool is_manned(const Context& game, const Plan& plan);
/// How long the plan's next step takes its worker.
[[nodiscard]] Tick step_time(const Context& game, const Plan& plan);

}  // namespace gabion::colony
