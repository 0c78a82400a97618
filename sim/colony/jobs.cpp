#include "sim/colony/jobs.hpp"

#include "sim/colony/sites.hpp"
#include "sim/space/edit.hpp"
#include "sim/terrain/earthworks.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::colony {
namespace {

constexpr Tick kRetryAfter = kSecond * 2;

Id<Pile> nearest_pile(const Context& game, const Unit& worker, Ref<ItemDef> kind) {
    const auto entry = game.caches.piles.nearest(worker.tile(), space::kAnywhere, [&](const space::Index::Entry& each) {
        return game.world.piles.slots[each.slot].goods.kind == kind &&
               game.routes(worker).connects(worker.tile(), each.tile);
    });
    return entry ? game.world.piles.slots[entry->slot].id : Id<Pile>{};
}

void put_down(Context& game, Unit& worker) {
    space::drop_goods(game, worker.tile(), std::exchange(worker.carrying, {}));
}

/// Points the worker at the plan's next step, or notes on the plan why there is none.
bool take_up(Context& game, Unit& worker, Plan& plan) {
    Site site = survey(game, plan, worker);
    Id<Pile> pile;
    if (const Goods missing = missing_goods(game, plan);
        site.stall == Stall::none && missing.count > 0 && worker.carrying.kind != missing.kind) {
        pile = nearest_pile(game, worker, missing.kind);
        if (!pile) site.stall = Stall::lacks_goods;
    }
    plan.stall = site.stall;
    if (site.stall != Stall::none) {
        // What is out of one man's reach, or not in his arms, may be within the next one's.
        if (site.stall != Stall::unreachable && site.stall != Stall::lacks_goods)
            plan.retry_at = game.world.tick + kRetryAfter;
        return false;
    }
    worker.job = {plan.id, pile};
    worker.head_for(pile ? game.world.piles[pile].tile : site.stand);
    return true;
}

/// Whether the side's building plans want more of what this ground yields than there is.
bool is_wanted(const Context& game, Side side, const MaterialDef& material) {
    return std::any_of(material.yield.begin(), material.yield.end(), [&](const Goods& yield) {
        std::int64_t shortfall = 0;
        const auto count = [&](const Goods& goods) { return goods.kind == yield.kind ? goods.count : 0; };
        for (const Plan& plan : game.world.plans)
            shortfall += plan.side == side && plan.work == Work::build ? count(missing_goods(game, plan)) : 0;
        if (shortfall == 0) return false;
        for (const Pile& pile : game.world.piles) shortfall -= count(pile.goods);
        for (const Plan& plan : game.world.plans) {
            if (const Unit* carrier = game.world.units.find(plan.worker)) shortfall -= count(carrier->carrying);
        }
        return shortfall > 0;
    });
}

void finish_step(Context& game, const Unit& worker, Plan& plan) {
    switch (plan.work) {
        case Work::dig:
            terrain::dig_spadeful(
                game, plan.tile, worker.tile(), plan.side,
                plan.keep_spoil || is_wanted(game, plan.side, game.rules[game.caches.tiles.soil[plan.tile]]));
            break;
        case Work::fill:
            if (terrain::has_spoil_near(game, plan.tile))
                terrain::gather_spoil(game, plan.tile);
            else
                plan.delivered.clear();
            space::add_voxel(game, plan.tile, game.tuning().spoil);
            break;
        case Work::build:
            if (const auto base = terrain::base_for(game, game.rules[plan.structure], plan.tile)) {
                space::place_structure(game, plan.structure, plan.side, plan.tile, *base, plan.facing);
                plan.delivered.clear();
            }
            break;
        case Work::cut:
        case Work::take_down:
            if (const Structure* piece = removable(game, plan.tile, plan.work, plan.side))
                terrain::dismantle(game, piece->id);
            else
                space::set_vines(game, plan.tile, 0);
            break;
    }
    plan.progress = {};
}

void deliver(Unit& worker, Plan& plan, Goods missing) {
    const std::int32_t count = std::min(missing.count, worker.carrying.count);
    plan.delivered.push_back({missing.kind, count});
    worker.carrying.count -= count;
    if (worker.carrying.count == 0) worker.carrying = {};
}

void release(Context& game, Unit& worker) {
    if (Plan* plan = game.world.plans.find(worker.job.plan)) plan->worker = {};
    worker.job = {};
}

}  // namespace

Tick step_time(const Context& game, const Plan& plan) {
    if (plan.work == Work::dig) return terrain::spadeful_time(game, plan.tile);
    if (plan.work == Work::fill) return game.tuning().shovel_time;
    if (plan.work == Work::build) return game.rules[plan.structure].work;
    const Structure* piece = removable(game, plan.tile, plan.work, plan.side);
    return piece != nullptr ? game.rules[piece->kind].work : game.tuning().cut_time;
}

bool seek_work(Context& game, Unit& worker) {
    if (game.world.plans.holds(worker.job.plan)) return true;
    worker.job = {};
    std::vector<Id<Plan>> finished;
    game.caches.plans.nearest(worker.tile(), space::kAnywhere, [&](const space::Index::Entry& entry) {
        Plan& plan = game.world.plans.slots[entry.slot];
        if (plan.side != worker.side || game.world.units.holds(plan.worker) || plan.retry_at > game.world.tick)
            return false;
        if (!is_finished(game, plan)) return take_up(game, worker, plan);
        finished.push_back(plan.id);
        return false;
    });
    for (const Id<Plan> id : finished) abandon_plan(game, id);
    if (worker.job.plan)
        game.world.plans[worker.job.plan].worker = worker.id;
    else
        put_down(game, worker);
    return static_cast<bool>(worker.job.plan);
}

void do_work(Context& game, Unit& worker) {
    Plan* plan = game.world.plans.find(worker.job.plan);
    if (plan == nullptr) return;
    if (is_finished(game, *plan)) {
        abandon_plan(game, std::exchange(worker.job, {}).plan);
        return;
    }
    const Goods missing = missing_goods(game, *plan);
    const bool at_site = !worker.job.pile && steps_between(worker.tile(), plan->tile) <= 1;
    if (const Pile* pile = game.world.piles.find(worker.job.pile);
        pile != nullptr && pile->tile == worker.tile() && pile->goods.kind == missing.kind) {
        // Enough for the next plan too, but not so much that the others stand idle.
        const Goods taken =
            space::take_goods(game, pile->id, std::min(game.rules[missing.kind].load, missing.count * 2));
        put_down(game, worker);
        worker.carrying = taken;
    } else if (at_site && missing.count > 0 && worker.carrying.kind == missing.kind) {
        deliver(worker, *plan, missing);
    } else if (at_site && missing.count == 0) {
        if (worker.tile() != plan->tile) worker.facing = bearing(worker.tile(), plan->tile);
        plan->progress += 1_ticks;
        if (plan->progress < step_time(game, *plan)) return;
        // Much may have changed while he worked.
        const Site site = survey(game, *plan, worker);
        if (site.stall == Stall::none && site.stand == worker.tile()) finish_step(game, worker, *plan);
        if (is_finished(game, *plan)) return;
    }
    if (!take_up(game, worker, *plan)) release(game, worker);
}

void stop_work(Context& game, Unit& worker) {
    release(game, worker);
    put_down(game, worker);
}

void abandon_plan(Context& game, Id<Plan> id) {
    const Plan plan = game.world.plans[id];
    space::remove_plan(game, id);
    for (const Goods& goods : plan.delivered) space::drop_goods(game, plan.tile, goods);
}

}  // namespace gabion::colony
