// How a colonist takes up a plan, fetches what it needs and carries it out.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Gives the worker the nearest workable plan of that category, or that one plan, and sets off for it.
bool start_plan(Game& game, Unit& worker, WorkCategory category);
bool start_plan(Game& game, Unit& worker, Plan& plan);
/// One tick for a worker who has arrived. False when the job is over.
bool keep_working(Game& game, Unit& worker);

/// Gives up the worker's job, with all that it had reserved, and puts down the load.
void stop_work(Game& game, Unit& worker);
[[nodiscard]] bool is_manned(const Game& game, const Plan& plan);
/// How long the plan's next step takes its worker.
[[nodiscard]] Tick step_time(const Game& game, const Plan& plan);

}  // namespace gabion::colony
