#include "sim/colony/jobs.hpp"

#include "sim/colony/sites.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/edit.hpp"
#include "sim/people/character.hpp"

namespace gabion::colony {
namespace {

constexpr Tick kRetryAfter = kSecond * 2;

/// Where the worker would stand, if the plan can be worked. It is begun only when all that it needs can be had, so two
/// plans never share out the makings of one.
std::optional<Place> assess_plan(const Game& game, Unit& worker, const GoodsFinder& reach, Plan& plan) {
    const std::vector<Goods> missing = missing_goods(game, plan);
    const bool supplied =
        std::all_of(missing.begin(), missing.end(), [&](const Goods& goods) { return reach.can_get(goods); });
    const Site site = supplied ? survey(game, plan, worker) : Site{Stall::lacks_goods, {}};
    plan.stall = site.stall;
    if (site.stall == Stall::none) return site.stand;
    if (site.inside) worker.head_for(site.stand);
    // What one worker cannot reach or fetch, the next may.
    if (site.stall != Stall::unreachable && site.stall != Stall::lacks_goods)
        plan.retry_at = game.world.tick + kRetryAfter;
    return std::nullopt;
}

void set_out(Game& game, Unit& worker, Plan& plan, Place stand) {
    worker.job.plan = plan.id;
    worker.job.pile = {};
    plan.worker = worker.id;
    const std::vector<Goods> missing = missing_goods(game, plan);
    const bool has_some = std::any_of(missing.begin(), missing.end(),
                                      [&](const Goods& goods) { return goods.kind == worker.carrying.kind; });
    // What is left over from one plan is kept for the next of its kind.
    if (!has_some && (!missing.empty() || plan.work != WorkKind::build)) put_down(game, worker);
    const Pile* pile = missing.empty() || has_some ? nullptr : GoodsFinder(game, worker).nearest(missing.front().kind);
    if (pile != nullptr)
        fetch(game, worker, *pile, missing.front().count);
    else
        worker.head_for(stand);
}

void deliver(Unit& worker, Plan& plan, std::span<const Goods> missing) {
    for (const Goods& goods : missing) {
        if (goods.kind != worker.carrying.kind) continue;
        plan.delivered.push_back({goods.kind, std::min(goods.count, worker.carrying.count)});
        worker.carrying.count -= plan.delivered.back().count;
        if (worker.carrying.count == 0) worker.carrying = {};
    }
}

}  // namespace

bool is_manned(const Game& game, const Plan& plan) {
    const Unit* worker = game.world.units.find(plan.worker);
    return worker != nullptr && worker->job.plan == plan.id;
}

Tick step_time(const Game& game, const Plan& plan) {
    const Unit* worker = game.world.units.find(plan.worker);
    const Fixed speed = worker != nullptr ? people::work_speed(game, *worker, skill_for(plan.category)) : kOne;
    return std::max(1_ticks, work_type(plan.work).step_time(game, plan) * (kOne / speed));
}

bool start_plan(Game& game, Unit& worker, Plan& plan) {
    const auto stand = assess_plan(game, worker, GoodsFinder(game, worker), plan);
    if (stand) set_out(game, worker, plan, *stand);
    return stand.has_value();
}

bool start_plan(Game& game, Unit& worker, WorkCategory category) {
    const GoodsFinder reach(game, worker);
    std::vector<Id<Plan>> finished;
    Place stand;
    const auto entry = game.caches.work[static_cast<std::size_t>(category)].nearest(
        worker.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
            Plan& plan = game.world.plans.slots[each.slot];
            if (plan.side != worker.side || plan.retry_at > game.world.tick || is_manned(game, plan) ||
                !reach.is_safe(plan.place))
                return false;
            if (is_finished(game, plan)) {
                finished.push_back(plan.id);
                return false;
            }
            const auto found = assess_plan(game, worker, reach, plan);
            stand = found.value_or(stand);
            return found.has_value();
        });
    if (entry) set_out(game, worker, game.world.plans.slots[entry->slot], stand);
    for (const Id<Plan> id : finished) abandon_plan(game, id);
    return entry.has_value();
}

bool keep_working(Game& game, Unit& worker) {
    Plan* plan = game.world.plans.find(worker.job.plan);
    if (plan == nullptr || plan->worker != worker.id) return false;
    const std::vector<Goods> missing = missing_goods(game, *plan);
    const bool at_site = !is_finished(game, *plan) && steps_between(worker.place(), plan->place) <= 1;
    if (worker.job.pile) {
        // A builder takes enough for the next plan too, but not so much that the others stand idle.
        pick_up(game, worker, worker.job.count * (plan->work == WorkKind::build ? 2 : 1));
    } else if (at_site && !missing.empty()) {
        deliver(worker, *plan, missing);
    } else if (at_site) {
        if (worker.place() != plan->place) worker.facing = bearing(worker.place(), plan->place);
        if (is_due(game.world.tick, kSecond)) people::practise(worker, skill_for(plan->category));
        plan->progress += 1_ticks;
        if (plan->progress < step_time(game, *plan)) return true;
        // Much may have changed since the step began.
        const Site site = survey(game, *plan, worker);
        if (site.stall == Stall::none && site.stand == worker.place()) {
            work_type(plan->work).finish_step(game, worker, *plan);
            plan->progress = {};
            set_category(game, *plan, work_type(plan->work).category(game, *plan));
        }
    }
    if (is_finished(game, *plan)) {
        abandon_plan(game, plan->id);
        return false;
    }
    return (worker.job.forced || worker.priorities[static_cast<std::size_t>(plan->category)] != 0) &&
           start_plan(game, worker, *plan);
}

void stop_work(Game& game, Unit& worker) {
    if (worker.job) worker.halt();
    worker.job = {};
    put_down(game, worker);
}

}  // namespace gabion::colony
