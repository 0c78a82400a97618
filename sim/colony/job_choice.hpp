// What looking for a job comes to. Looking changes nothing; these are applied afterwards.
#pragma once

#include <optional>
#include <vector>

#include "sim/game/game.hpp"

namespace gabion::colony {

/// A job, and where it takes its worker first.
struct JobChoice {
    Job job;
    Place goal;
};

/// What a worker has found out about a plan.
struct PlanFinding {
    Id<Plan> plan;
    Stall stall = Stall::none;
    bool is_finished = false;
    /// Those whom the work would drop or shut in, and where they would be clear of it.
    std::vector<Id<Unit>> in_the_way{};
    Place way_out{};
};

struct JobSearch {
    std::optional<JobChoice> choice;
    std::vector<PlanFinding> findings{};
};

/// Gives the worker the job in place of any other, and reserves what it needs. False if somebody else has been quicker.
bool begin_job(Game& game, Unit& worker, const JobChoice& choice);
/// Gives up the worker's job, with all that it had reserved, and puts down the load.
void stop_work(Game& game, Unit& worker);
/// Marks the plan, and asks the idle to get out of its way.
void record_finding(Game& game, const PlanFinding& finding);
/// Both of those, for all that a search came to.
bool act_on(Game& game, Unit& worker, const JobSearch& search);

}  // namespace gabion::colony
