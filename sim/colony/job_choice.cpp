#include "sim/colony/job_choice.hpp"

#include "sim/colony/jobs.hpp"
#include "sim/colony/medical.hpp"
#include "sim/colony/plans.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

bool is_still_open(const Game& game, const Unit& worker, const Job& job) {
    const World& world = game.world;
    const Plan* plan = world.plans.find(job.plan);
    if (job.plan && (plan == nullptr || (plan->worker != worker.id && is_manned(game, *plan)))) return false;
    if (job.pile && (!world.piles.holds(job.pile) || unclaimed(game, world.piles[job.pile], worker) == 0)) return false;
    if (job.bed) {
        const Unit* sleeper =
            world.structures.holds(job.bed) ? world.units.find(world.structures[job.bed].user) : nullptr;
        if (!world.structures.holds(job.bed) ||
            (sleeper != nullptr && sleeper != &worker && sleeper->job.bed == job.bed))
            return false;
    }
    return !job.patient || (world.units.holds(job.patient) && (job.forced || worker.job.patient == job.patient ||
                                                               !is_tended(game, world.units[job.patient])));
}

/// What is left over from one building plan is kept for the next.
bool keeps_load(const Game& game, const Unit& worker, const Job& job) {
    if (!job.plan) return false;
    const Plan& plan = game.world.plans[job.plan];
    const std::vector<Goods> missing = missing_goods(game, plan);
    const auto is_carried = [&](const Goods& goods) { return goods.kind == worker.carrying.kind; };
    return missing.empty() ? plan.work == WorkKind::build : std::any_of(missing.begin(), missing.end(), is_carried);
}

}  // namespace

bool begin_job(Game& game, Unit& worker, const JobChoice& choice) {
    const Job& job = choice.job;
    if (!is_still_open(game, worker, job)) return false;
    if (!keeps_load(game, worker, job)) put_down(game, worker);
    worker.job = job;
    worker.job.set_out = game.world.tick;
    if (job.plan) game.world.plans[job.plan].worker = worker.id;
    if (job.pile) claim_pile(game, worker);
    if (job.bed) game.world.structures[job.bed].user = worker.id;
    if (job.patient) game.world.units[job.patient].carer = worker.id;
    worker.aim = {};
    worker.head_for(choice.goal);
    return true;
}

void stop_work(Game& game, Unit& worker) {
    if (worker.job) worker.halt();
    worker.job = {};
    put_down(game, worker);
}

void record_finding(Game& game, const PlanFinding& finding) {
    Plan* plan = game.world.plans.find(finding.plan);
    if (plan == nullptr) return;
    if (finding.is_finished) return abandon_plan(game, plan->id);
    plan->stall = finding.stall;
    // What one worker cannot reach or fetch, the next may.
    const bool holds_up_all =
        finding.stall != Stall::none && finding.stall != Stall::unreachable && finding.stall != Stall::lacks_goods;
    const Tick wait = finding.stall == Stall::no_progress ? game.tuning().patience : game.tuning().retry_time;
    if (holds_up_all) plan->retry_at = game.world.tick + wait;
    for (const Id<Unit> id : finding.in_the_way) {
        Unit& idler = game.world.units[id];
        if (!idler.drafted && !idler.job && !idler.vehicle && idler.able()) idler.head_for(finding.way_out);
    }
}

bool act_on(Game& game, Unit& worker, const JobSearch& search) {
    const bool has_begun = search.choice && begin_job(game, worker, *search.choice);
    for (const PlanFinding& finding : search.findings) record_finding(game, finding);
    return has_begun;
}

}  // namespace gabion::colony
