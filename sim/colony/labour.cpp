#include "sim/colony/labour.hpp"

#include "sim/colony/doctoring.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/needs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::colony {
namespace {

/// In tiles.
constexpr std::int32_t kBarbersBeat = 8;
constexpr std::int32_t kFarthestRun = 30;

bool start_trade(Context& game, Unit& worker, Trade trade) {
    if (trade == Trade::doctor && start_doctoring(game, worker, space::kAnywhere)) return true;
    return start_plan(game, worker, trade) || (trade == Trade::haul && start_hauling(game, worker));
}

bool start_anything(Context& game, Unit& worker) {
    const auto does = [&](Trade trade) { return worker.priorities[static_cast<std::size_t>(trade)] != 0; };
    // Blood and fire do not wait for dinner.
    if (worker.needs.hunger < kOne && ((does(Trade::doctor) && start_trade(game, worker, Trade::doctor)) ||
                                       (does(Trade::fires) && start_trade(game, worker, Trade::fires))))
        return true;
    if (start_eating(game, worker) || start_equipping(game, worker) || start_sleeping(game, worker)) return true;
    for (std::uint8_t priority = 1; priority <= kLastPriority; ++priority) {
        for (std::size_t trade = 0; trade < kTradeCount; ++trade) {
            if (worker.priorities[trade] == priority && start_trade(game, worker, static_cast<Trade>(trade)))
                return true;
        }
    }
    return false;
}

bool keep_at_it(Context& game, Unit& worker) {
    switch (worker.job.errand) {
        case Errand::none: return keep_working(game, worker);
        case Errand::haul: return keep_hauling(game, worker);
        case Errand::eat: return keep_eating(game, worker);
        case Errand::sleep: return keep_sleeping(game, worker);
        case Errand::dress:
        case Errand::rescue: return keep_doctoring(game, worker);
        case Errand::shelter: return true;
        case Errand::equip: finish_equipping(game, worker);
    }
    return false;
}

const Unit* casualty_at(const Context& game, Side side, TilePos tile) {
    return space::unit_at(game, tile, [&](const Unit& unit) { return unit.side == side && needs_care(game, unit); });
}

const Plan* work_at(const Context& game, Side side, TilePos tile) {
    const auto stands = [&](const Plan& plan) { return plan.side == side && !is_finished(game, plan); };
    const Plan* ready =
        space::plan_at(game, tile, [&](const Plan& plan) { return stands(plan) && plan.stall == Stall::none; });
    return ready != nullptr ? ready : space::plan_at(game, tile, stands);
}

}  // namespace

void seek_work(Context& game, Unit& worker) {
    const bool starving = worker.needs.hunger == kOne && worker.job.errand != Errand::eat &&
                          is_due(game.world.tick, kSecond * 10, worker.id.index);
    if (worker.job.errand == Errand::shelter || (worker.job.plan && !game.world.plans.holds(worker.job.plan)) ||
        (starving && worker.job.asleep()))
        stop_work(game, worker);
    if (worker.job || game.world.tick < worker.idle_until) return;
    if (!start_anything(game, worker)) worker.idle_until = game.world.tick + kSecond * 3 / 4;
    if (!worker.job.plan) put_down(game, worker);
}

bool mind_duty(Context& game, Unit& soldier) {
    if (soldier.job) return true;
    refill_in_place(game, soldier);
    if (soldier.moving()) return false;
    const bool is_barber = soldier.priorities[static_cast<std::size_t>(Trade::doctor)] == 1;
    // A fight that lasts must not starve him at his post.
    const bool may_eat = (soldier.suppression == Fixed{} && !soldier.aim) || soldier.needs.hunger == kOne;
    const bool started =
        (is_barber && start_doctoring(game, soldier, kBarbersBeat)) ||
        (ammunition_left(game.rules, soldier) == Fixed{} && start_equipping(game, soldier, kFarthestRun)) ||
        (may_eat && soldier.needs.hunger * 20 > kOne * 19 && start_eating(game, soldier));
    if (started) soldier.job.origin = soldier.tile();
    return started;
}

void do_work(Context& game, Unit& worker) {
    if (keep_at_it(game, worker)) return;
    const Job done = std::exchange(worker.job, {});
    if (!done.plan) put_down(game, worker);
    if (worker.drafted) worker.orders.push_back({Duty::move, done.origin});
}

std::string why_not_now(const Context& game, const Unit& worker, TilePos tile) {
    if (!game.rules[worker.kind].works) return "He does no work.";
    if (worker.vehicle) return "He must get off first.";
    if (const Unit* patient = casualty_at(game, worker.side, tile)) {
        if (!game.routes(worker).connects(worker.tile(), tile)) return "There is no way to get there.";
        return patient->bleeding > 0 || find_bed(game, worker) != nullptr ? "" : "There is no free bed to take him to.";
    }
    if (const Plan* plan = work_at(game, worker.side, tile)) {
        const std::string why = explain_stall(game, *plan);
        return why.empty() ? why : cat("That work waits: ", why, '.');
    }
    const Pile* pile = space::pile_at(game, tile, [](const Pile& /*any*/) { return true; });
    if (pile == nullptr) return "There is nothing to do there.";
    return better_room(game, worker, *pile).count > 0 ? "" : "That has no better stockpile to go to.";
}

void do_now(Context& game, Unit& worker, TilePos tile) {
    stop_work(game, worker);
    worker.drafted = false;
    worker.orders.clear();
    worker.aim = {};
    worker.job.forced = true;
    if (const Unit* patient = casualty_at(game, worker.side, tile)) {
        start_doctoring(game, worker, game.world.units[patient->id]);
    } else if (const Plan* plan = work_at(game, worker.side, tile)) {
        if (is_manned(game, *plan)) stop_work(game, game.world.units[plan->worker]);
        start_plan(game, worker, game.world.plans[plan->id]);
    } else if (const Pile* pile = space::pile_at(game, tile, [](const Pile& /*any*/) { return true; })) {
        start_hauling(game, worker, *pile);
    }
    worker.job.forced = static_cast<bool>(worker.job);
}

}  // namespace gabion::colony
