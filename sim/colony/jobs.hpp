// How a colonist picks a plan, fetches what it needs and carries it out.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// Adds to the search the nearest workable plan of that category, or that one plan. False if there is none.
bool choose_plan(const Game& game, const Unit& worker, WorkCategory category, JobSearch& search);
bool choose_plan(const Game& game, const Unit& worker, const Plan& plan, JobSearch& search);

/// One tick for a worker who has arrived. False when the job is over.
bool keep_working(Game& game, Unit& worker);

[[nodiscard]] bool is_manned(const Game& game, const Plan& plan);
/// How long the plan's next step takes its worker.
[[nodiscard]] Tick step_time(const Game& game, const Plan& plan);

}  // namespace gabion::colony
