#include "sim/colony/labour.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/medical.hpp"
#include "sim/colony/needs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/nearby.hpp"

namespace gabion::colony {
namespace {

/// In tiles.
constexpr std::int32_t kBarbersBeat = 8;
constexpr std::int32_t kFarthestRun = 30;

bool start_category(Game& game, Unit& worker, WorkCategory category) {
    if (category == WorkCategory::doctor && start_doctoring(game, worker, kAnywhere)) return true;
    return start_plan(game, worker, category) || (category == WorkCategory::haul && start_hauling(game, worker));
}

bool start_anything(Game& game, Unit& worker) {
    const auto does = [&](WorkCategory category) { return worker.priorities[static_cast<std::size_t>(category)] != 0; };
    // Blood and fire do not wait for dinner.
    if (worker.needs.hunger < kOne &&
        ((does(WorkCategory::doctor) && start_category(game, worker, WorkCategory::doctor)) ||
         (does(WorkCategory::fires) && start_category(game, worker, WorkCategory::fires))))
        return true;
    if (start_eating(game, worker) || start_equipping(game, worker) || start_sleeping(game, worker)) return true;
    for (std::uint8_t priority = 1; priority <= kLastPriority; ++priority) {
        for (std::size_t category = 0; category < kWorkCategoryCount; ++category) {
            if (worker.priorities[category] == priority &&
                start_category(game, worker, static_cast<WorkCategory>(category)))
                return true;
        }
    }
    return false;
}

bool continue_job(Game& game, Unit& worker) {
    switch (worker.job.personal) {
        case PersonalJob::none: return keep_working(game, worker);
        case PersonalJob::haul: return keep_hauling(game, worker);
        case PersonalJob::eat: return keep_eating(game, worker);
        case PersonalJob::sleep: return keep_sleeping(game, worker);
        case PersonalJob::dress:
        case PersonalJob::rescue: return keep_doctoring(game, worker);
        case PersonalJob::shelter: return true;
        case PersonalJob::equip: finish_equipping(game, worker);
    }
    return false;
}

const Unit* casualty_at(const Game& game, Side side, Place place) {
    return unit_at(game, place, [&](const Unit& unit) { return unit.side == side && needs_care(game, unit); });
}

const Plan* work_at(const Game& game, Side side, Place place) {
    const auto stands = [&](const Plan& plan) { return plan.side == side && !is_finished(game, plan); };
    const Plan* ready =
        plan_at(game, place, [&](const Plan& plan) { return stands(plan) && plan.stall == Stall::none; });
    return ready != nullptr ? ready : plan_at(game, place, stands);
}

}  // namespace

void seek_work(Game& game, Unit& worker) {
    const bool starving = worker.needs.hunger == kOne && worker.job.personal != PersonalJob::eat &&
                          is_due(game.world.tick, kSecond * 10, worker.id.index);
    if (worker.job.personal == PersonalJob::shelter || (worker.job.plan && !game.world.plans.holds(worker.job.plan)) ||
        (starving && worker.job.asleep()))
        stop_work(game, worker);
    if (worker.job || game.world.tick < worker.idle_until) return;
    if (!start_anything(game, worker)) worker.idle_until = game.world.tick + kSecond * 3 / 4;
    if (!worker.job.plan) put_down(game, worker);
}

bool start_urgent_job(Game& game, Unit& soldier) {
    if (soldier.job) return true;
    refill_in_place(game, soldier);
    if (soldier.moving()) return false;
    const bool is_barber = soldier.priorities[static_cast<std::size_t>(WorkCategory::doctor)] == 1;
    // A long fight must not starve a soldier at a post.
    const bool may_eat = (soldier.suppression == Fixed{} && !soldier.aim) || soldier.needs.hunger == kOne;
    const bool started =
        (is_barber && start_doctoring(game, soldier, kBarbersBeat)) ||
        (ammunition_left(game.rules, soldier) == Fixed{} && start_equipping(game, soldier, kFarthestRun)) ||
        (may_eat && soldier.needs.hunger * 20 > kOne * 19 && start_eating(game, soldier));
    if (started) soldier.job.origin = soldier.place();
    return started;
}

void do_work(Game& game, Unit& worker) {
    if (continue_job(game, worker)) return;
    const Job done = std::exchange(worker.job, {});
    if (!done.plan) put_down(game, worker);
    if (worker.drafted) worker.orders.push_back({UnitOrderKind::move, done.origin});
}

Verdict check_do_now(const Game& game, const Unit& worker, Place place) {
    if (!game.rules[worker.kind].works) return refuse(RefusalCause::does_no_work);
    if (worker.vehicle) return refuse(RefusalCause::is_riding);
    if (const Unit* patient = casualty_at(game, worker.side, place)) {
        if (!game.routes(worker).connects(worker.place(), place)) return refuse(RefusalCause::no_way);
        return patient->bleeding > 0 || find_bed(game, worker) != nullptr ? Verdict()
                                                                          : refuse(RefusalCause::no_free_bed);
    }
    if (const Plan* plan = work_at(game, worker.side, place)) {
        const std::vector<Goods> missing = missing_goods(game, *plan);
        if (plan->stall == Stall::none || (plan->stall == Stall::lacks_goods && missing.empty())) return {};
        return refuse({.cause = RefusalCause::work_waits, .stall = plan->stall, .missing = missing});
    }
    const Pile* pile = pile_at(game, place, [](const Pile& /*any*/) { return true; });
    if (pile == nullptr) return refuse(RefusalCause::nothing_to_do);
    return better_store_space(game, worker, *pile).count > 0 ? Verdict() : refuse(RefusalCause::no_better_stockpile);
}

void do_now(Game& game, Unit& worker, Place place) {
    stop_work(game, worker);
    worker.drafted = false;
    worker.orders.clear();
    worker.aim = {};
    worker.job.forced = true;
    if (const Unit* patient = casualty_at(game, worker.side, place)) {
        start_doctoring(game, worker, game.world.units[patient->id]);
    } else if (const Plan* plan = work_at(game, worker.side, place)) {
        if (is_manned(game, *plan)) stop_work(game, game.world.units[plan->worker]);
        start_plan(game, worker, game.world.plans[plan->id]);
    } else if (const Pile* pile = pile_at(game, place, [](const Pile& /*any*/) { return true; })) {
        start_hauling(game, worker, *pile);
    }
    worker.job.forced = static_cast<bool>(worker.job);
}

}  // namespace gabion::colony
