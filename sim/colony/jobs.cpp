#include "sim/colony/jobs.hpp"

#include "sim/colony/plans.hpp"
#include "sim/colony/rooms.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/research.hpp"
#include "sim/game/seasons.hpp"
#include "sim/people/character.hpp"

namespace gabion::colony {
namespace {

/// Judges plans for one worker, and notes what it finds.
class PlanJudge {
public:
    PlanJudge(const Game& game, const Unit& worker, JobSearch& search)
        : game_(game), worker_(worker), finder_(game, worker), search_(search) {}

    [[nodiscard]] bool is_safe(const Plan& plan) const { return finder_.is_safe(plan.place); }

    /// Makes the plan the search's choice if it can be worked. It is begun only when all that it needs can be had, so
    /// two plans never share out the makings of one.
    bool choose(const Plan& plan) {
        if (is_finished(game_, plan)) {
            search_.findings.push_back({.plan = plan.id, .is_finished = true});
            return false;
        }
        const std::vector<Goods> missing = missing_goods(game_, plan);
        const bool is_supplied = std::all_of(missing.begin(), missing.end(),
                                             [&](const Goods& goods) { return can_get(with_reserve(plan, goods)); });
        Site site = is_supplied ? survey(game_, plan, worker_) : Site{Stall::lacks_goods};
        const bool is_old_news =
            site.stall == Stall::none || site.stall == Stall::unreachable || site.stall == Stall::lacks_goods;
        if (site.stall != plan.stall || !is_old_news)
            search_.findings.push_back({plan.id, site.stall, false, std::move(site.in_the_way), site.stand});
        if (site.stall != Stall::none) return false;

        const Job job{.plan = plan.id, .forced = worker_.job.forced};
        const bool has_some = std::any_of(missing.begin(), missing.end(),
                                          [&](const Goods& goods) { return goods.kind == worker_.carrying.kind; });
        const Pile* pile = missing.empty() || has_some ? nullptr : finder_.nearest(missing.front().kind);
        search_.choice =
            pile != nullptr ? fetching(game_, worker_, job, *pile, missing.front().count) : JobChoice{job, site.stand};
        return true;
    }

private:
    /// Other work leaves the beacon its next load of fuel, unless the worker is under orders.
    [[nodiscard]] Goods with_reserve(const Plan& plan, const Goods& goods) const {
        const Structure* beacon = game_.world.structures.find(game_.world.colony(worker_.side).beacon);
        if (beacon == nullptr || plan.work == WorkKind::stoke || worker_.job.forced) return goods;
        Goods wanted = goods;
        for (const Goods& fuel : game_.rules[beacon->kind].fuel)
            wanted.count += fuel.kind == goods.kind ? fuel.count : 0;
        return wanted;
    }

    /// A row of plans asks for the same goods over and over, so what is lacking is remembered.
    bool can_get(const Goods& goods) {
        if (std::find(lacking_.begin(), lacking_.end(), goods) != lacking_.end()) return false;
        if (finder_.can_get(goods)) return true;
        lacking_.push_back(goods);
        return false;
    }

    const Game& game_;
    const Unit& worker_;
    GoodsFinder finder_;
    JobSearch& search_;
    std::vector<Goods> lacking_;
};

void deliver(Unit& worker, Plan& plan, std::span<const Goods> missing) {
    for (const Goods& goods : missing) {
        if (goods.kind != worker.carrying.kind) continue;
        plan.delivered.push_back({goods.kind, std::min(goods.count, worker.carrying.count)});
        worker.carrying.count -= plan.delivered.back().count;
        worker.job.trips = 0;
        if (worker.carrying.count == 0) worker.carrying = {};
    }
}

/// A builder takes enough for the next plan too, but not so much that the others stand idle. Whoever has gone out for
/// salvage brings back all that he can.
std::int32_t armful(const Game& game, const Job& job, const Plan& plan) {
    const Pile* pile = game.world.piles.find(job.pile);
    if (pile != nullptr && pile->is_salvage) return pile->goods.count;
    return job.count * (plan.work == WorkKind::build ? 2 : 1);
}

/// False once the time for the step is up, whether or not it could be finished.
/// What the season, research and the room do to the speed of a plan's work.
Fixed by_settlement(const Game& game, const Plan& plan) {
    const bool is_in_the_open = plan.work == WorkKind::dig;
    if (is_in_the_open || plan.work == WorkKind::tunnel)
        return by_research(game, plan.side, Boon::digging) *
               (is_in_the_open ? by_season(game, &SeasonDef::digging) : kOne);
    if (plan.work == WorkKind::build) return by_research(game, plan.side, Boon::building);
    if (plan.work == WorkKind::craft) return by_research(game, plan.side, Boon::crafting);
    return plan.work == WorkKind::study ? by_research(game, plan.side, Boon::study) : kOne;
}

/// A good room takes its share off a step as the step begins, so that it is surveyed once and not at every tick.
void gain_by_room(const Game& game, const Unit& worker, Plan& plan) {
    const Structure* furniture = game.world.structures.find(plan.piece);
    if (furniture == nullptr || (plan.work != WorkKind::craft && plan.work != WorkKind::study)) return;
    plan.progress += step_time(game, plan) * (kOne - kOne / by_room(game, worker, *furniture));
}

bool toil(Game& game, Unit& worker, Plan& plan) {
    if (worker.place() != plan.place) worker.facing = bearing(worker.place(), plan.place);
    if (is_due(game.world.tick, kSecond)) people::practise(worker, skill_for(plan.category));
    if (plan.progress == 0_ticks) gain_by_room(game, worker, plan);
    plan.progress += 1_ticks;
    if (plan.progress < step_time(game, plan)) return true;
    // Much may have changed since the step began.
    const Site site = survey(game, plan, worker);
    if (site.stall != Stall::none || site.stand != worker.place()) return false;
    work_type(plan.work).finish_step(game, worker, plan);
    plan.progress = {};
    worker.job.trips = 0;
    set_category(game, plan, work_type(plan.work).category(game, plan));
    return false;
}

}  // namespace

bool is_manned(const Game& game, const Plan& plan) {
    const Unit* worker = game.world.units.find(plan.worker);
    return worker != nullptr && worker->job.plan == plan.id;
}

Tick step_time(const Game& game, const Plan& plan) {
    const Unit* worker = game.world.units.find(plan.worker);
    const Fixed speed = worker != nullptr ? people::work_speed(game, *worker, skill_for(plan.category)) : kOne;
    const bool digs = worker != nullptr && (plan.work == WorkKind::dig || plan.work == WorkKind::tunnel);
    const Fixed knack = digs ? game.rules[worker->kind].digging : kOne;
    return std::max(1_ticks, work_type(plan.work).step_time(game, plan) *
                                 (kOne / std::max(Fixed{1}, speed * knack * by_settlement(game, plan))));
}

bool choose_plan(const Game& game, const Unit& worker, const Plan& plan, JobSearch& search) {
    return PlanJudge(game, worker, search).choose(plan);
}

bool choose_plan(const Game& game, const Unit& worker, WorkCategory category, JobSearch& search) {
    PlanJudge judge(game, worker, search);
    constexpr std::int32_t kNearby = 32;
    const std::vector<Wave>& waves = game.world.scenario.waves;
    const Place home = game.world.colony(worker.side).home;
    // Nearby digging on the side that the next wave comes from is done first.
    const auto is_urgent = [&](const Plan& plan) {
        return !waves.empty() && plan.work == WorkKind::dig &&
               within(worker.place(), plan.place, kTileSide * kNearby) &&
               edge_toward(home, plan.place) == waves.back().from;
    };
    const auto choose_nearest = [&](bool urgent) {
        const auto is_chosen = [&](const ChunkIndex::Entry& each) {
            const Plan& plan = game.world.plans.slots[each.slot];
            return each.side == worker.side && plan.retry_at <= game.world.tick && is_urgent(plan) == urgent &&
                   !is_manned(game, plan) && judge.is_safe(plan) && judge.choose(plan);
        };
        return game.caches.work[static_cast<std::size_t>(category)]
            .nearest(worker.place(), urgent ? kNearby + 1 : kAnywhere, is_chosen)
            .has_value();
    };
    return (!waves.empty() && choose_nearest(true)) || choose_nearest(false);
}

bool keep_working(Game& game, Unit& worker) {
    Plan* plan = game.world.plans.find(worker.job.plan);
    if (plan == nullptr || plan->worker != worker.id) return false;
    const std::vector<Goods> missing = missing_goods(game, *plan);
    const bool at_site = !is_finished(game, *plan) && steps_between(worker.place(), plan->place) <= 1;
    if (worker.job.pile)
        pick_up(game, worker, armful(game, worker.job, *plan));
    else if (at_site && !missing.empty())
        deliver(worker, *plan, missing);
    else if (at_site && toil(game, worker, *plan))
        return true;

    const bool is_willing = worker.job.forced || worker.priorities[static_cast<std::size_t>(plan->category)] != 0;
    JobSearch search;
    if (is_willing || is_finished(game, *plan)) choose_plan(game, worker, *plan, search);
    if (search.choice) search.choice->job.trips = worker.job.trips;
    return act_on(game, worker, search);
}

}  // namespace gabion::colony
