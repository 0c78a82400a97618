#include "sim/colony/jobs.hpp"

#include "sim/colony/foreman.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/steps.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/space/character.hpp"
#include "sim/space/edit.hpp"

namespace gabion::colony {
namespace {

constexpr Tick kRetryAfter = kSecond * 2;

/// Where he would stand, if the plan can be worked. It is begun only when all that it needs can be had, so two plans
/// never share out the makings of one.
std::optional<TilePos> judge(const Context& game, Unit& worker, const Reach& reach, Plan& plan) {
    const std::vector<Goods> missing = missing_goods(game, plan);
    const bool supplied =
        std::all_of(missing.begin(), missing.end(), [&](const Goods& goods) { return reach.can_get(goods); });
    const Site site = supplied ? survey(game, plan, worker) : Site{Stall::lacks_goods, {}};
    plan.stall = site.stall;
    if (site.stall == Stall::none) return site.stand;
    if (site.inside) worker.head_for(site.stand);
    // What is out of one man's reach, or not in his arms, may be within the next one's.
    if (site.stall != Stall::unreachable && site.stall != Stall::lacks_goods)
        plan.retry_at = game.world.tick + kRetryAfter;
    return std::nullopt;
}

void set_out(Context& game, Unit& worker, Plan& plan, TilePos stand) {
    worker.job.plan = plan.id;
    worker.job.pile = {};
    plan.worker = worker.id;
    const std::vector<Goods> missing = missing_goods(game, plan);
    const bool has_some = std::any_of(missing.begin(), missing.end(),
                                      [&](const Goods& goods) { return goods.kind == worker.carrying.kind; });
    // What is left over from one plan is kept for the next of its kind.
    if (!has_some && (!missing.empty() || plan.work != Work::build)) put_down(game, worker);
    const Pile* pile = missing.empty() || has_some ? nullptr : Reach(game, worker).nearest(missing.front().kind);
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

bool is_manned(const Context& game, const Plan& plan) {
    const Unit* worker = game.world.units.find(plan.worker);
    return worker != nullptr && worker->job.plan == plan.id;
}

Tick step_time(const Context& game, const Plan& plan) {
    const Unit* worker = game.world.units.find(plan.worker);
    const Fixed speed = worker != nullptr ? space::work_speed(game, *worker, skill_for(plan.trade)) : kOne;
    return std::max(1_ticks, usual_step_time(game, plan) * (kOne / speed));
}

bool start_plan(Context& game, Unit& worker, Plan& plan) {
    const auto stand = judge(game, worker, Reach(game, worker), plan);
    if (stand) set_out(game, worker, plan, *stand);
    return stand.has_value();
}

bool start_plan(Context& game, Unit& worker, Trade trade) {
    const Reach reach(game, worker);
    std::vector<Id<Plan>> finished;
    TilePos stand;
    const auto entry = game.caches.work[static_cast<std::size_t>(trade)].nearest(
        worker.tile(), space::kAnywhere, [&](const space::Index::Entry& each) {
            Plan& plan = game.world.plans.slots[each.slot];
            if (plan.side != worker.side || plan.retry_at > game.world.tick || is_manned(game, plan) ||
                !reach.is_safe(plan.tile))
                return false;
            if (is_finished(game, plan)) {
                finished.push_back(plan.id);
                return false;
            }
            const auto found = judge(game, worker, reach, plan);
            stand = found.value_or(stand);
            return found.has_value();
        });
    if (entry) set_out(game, worker, game.world.plans.slots[entry->slot], stand);
    for (const Id<Plan> id : finished) abandon_plan(game, id);
    return entry.has_value();
}

bool keep_working(Context& game, Unit& worker) {
    Plan* plan = game.world.plans.find(worker.job.plan);
    if (plan == nullptr || plan->worker != worker.id) return false;
    const std::vector<Goods> missing = missing_goods(game, *plan);
    const bool at_site = !is_finished(game, *plan) && steps_between(worker.tile(), plan->tile) <= 1;
    if (worker.job.pile) {
        // A builder takes enough for the next plan too, but not so much that the others stand idle.
        pick_up(game, worker, worker.job.count * (plan->work == Work::build ? 2 : 1));
    } else if (at_site && !missing.empty()) {
        deliver(worker, *plan, missing);
    } else if (at_site) {
        if (worker.tile() != plan->tile) worker.facing = bearing(worker.tile(), plan->tile);
        if (is_due(game.world.tick, kSecond)) space::practise(worker, skill_for(plan->trade));
        plan->progress += 1_ticks;
        if (plan->progress < step_time(game, *plan)) return true;
        // Much may have changed while he worked.
        const Site site = survey(game, *plan, worker);
        if (site.stall == Stall::none && site.stand == worker.tile()) {
            finish_step(game, worker, *plan);
            space::set_trade(game, *plan, trade_for(game, *plan));
        }
    }
    if (is_finished(game, *plan)) {
        abandon_plan(game, plan->id);
        return false;
    }
    return (worker.job.forced || worker.priorities[static_cast<std::size_t>(plan->trade)] != 0) &&
           start_plan(game, worker, *plan);
}

void stop_work(Context& game, Unit& worker) {
    if (worker.job) worker.halt();
    worker.job = {};
    put_down(game, worker);
}

void abandon_plan(Context& game, Id<Plan> id) {
    const Plan plan = game.world.plans[id];
    space::remove_plan(game, id);
    for (const Goods& goods : plan.delivered) space::drop_goods(game, plan.tile, goods);
}

}  // namespace gabion::colony
