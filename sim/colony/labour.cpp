#include "sim/colony/labour.hpp"

#include "sim/colony/ammunition.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/hunting.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/living.hpp"
#include "sim/colony/medical.hpp"
#include "sim/colony/needs.hpp"
#include "sim/colony/prisoners.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/spoil.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

std::uint8_t priority_in(const Unit& unit, WorkCategory category) {
    return unit.priorities[static_cast<std::size_t>(category)];
}

/// Whether a comrade who is much better at the trade has nothing to do, and could take the work instead.
bool is_left_to_a_better(const Game& game, const Unit& worker, WorkCategory category) {
    const Skill skill = skill_for(category);
    if (skill == Skill::labour || game.caches.work[static_cast<std::size_t>(category)].empty()) return false;
    const std::int32_t better = people::level_of(worker, skill) + game.tuning().skill_gap;
    const auto is_idle_expert = [&](const ChunkIndex::Entry& each) {
        const Unit& other = game.world.units.slots[each.slot];
        return each.side == worker.side && !other.job && !other.drafted && other.able() && !other.aim &&
               other.orders.empty() && priority_in(other, category) != 0 && game.rules[other.kind].works &&
               people::level_of(other, skill) >= better && game.routes(other).connects(other.place(), worker.place());
    };
    return game.caches.units.nearest(worker.place(), game.tuning().danger / kTileSide, is_idle_expert).has_value();
}

bool choose_in(const Game& game, const Unit& worker, WorkCategory category, JobSearch& search) {
    if (is_left_to_a_better(game, worker, category)) return false;
    if (choose_plan(game, worker, category, search)) return true;
    // Whoever is at the face digs on, and those who can get at none carry out his spoil.
    if (category == WorkCategory::doctor) search.choice = choose_warding(game, worker);
    if (category == WorkCategory::hunt) search.choice = choose_hunt(game, worker);
    if (category == WorkCategory::mine) search.choice = choose_spoil(game, worker, true);
    if (category == WorkCategory::haul) {
        search.choice = choose_spoil(game, worker, false);
        if (!search.choice) search.choice = choose_haul(game, worker);
    }
    return search.choice.has_value();
}

/// Care for others is not among these, nor among the trades: a casualty calls for it.
bool choose_for_self(const Game& game, const Unit& worker, JobSearch& search) {
    if (worker.side == kRaiders) return false;
    search.choice = choose_meal(game, worker);
    if (!search.choice) search.choice = choose_warming(game, worker);
    if (!search.choice) search.choice = choose_sulk(game, worker);
    if (!search.choice) search.choice = choose_dose(game, worker);
    if (!search.choice) search.choice = choose_equipment(game, worker);
    if (!search.choice) search.choice = choose_sleep(game, worker);
    if (!search.choice) search.choice = choose_leisure(game, worker);
    return search.choice.has_value();
}

bool continue_job(Game& game, Unit& worker) {
    switch (worker.job.personal) {
        case PersonalJob::none: return keep_working(game, worker);
        case PersonalJob::haul: return keep_hauling(game, worker);
        case PersonalJob::tip: return keep_tipping(game, worker);
        case PersonalJob::eat: return keep_eating(game, worker);
        case PersonalJob::sleep: return keep_sleeping(game, worker);
        case PersonalJob::dress:
        case PersonalJob::rescue: return keep_doctoring(game, worker);
        case PersonalJob::dose: return keep_dosing(game, worker);
        case PersonalJob::warm: return keep_warming(game, worker);
        case PersonalJob::relax: return keep_relaxing(game, worker);
        case PersonalJob::sulk: return people::is_broken_down(game, worker);
        case PersonalJob::hunt: return keep_hunting(game, worker);
        case PersonalJob::ward: return keep_warding(game, worker);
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

JobSearch seek_work(const Game& game, const Unit& worker) {
    JobSearch search;
    // Fire does not wait for dinner.
    const bool fights_fire = worker.needs.hunger < game.tuning().breaks_off_at && worker.needs.tiredness < kOne &&
                             priority_in(worker, WorkCategory::fires) != 0;
    if ((fights_fire && choose_in(game, worker, WorkCategory::fires, search)) || choose_for_self(game, worker, search))
        return search;
    for (std::uint8_t priority = 1; priority <= kLastPriority; ++priority) {
        for (std::size_t category = 0; category < kWorkCategoryCount; ++category) {
            if (worker.priorities[category] == priority &&
                choose_in(game, worker, static_cast<WorkCategory>(category), search))
                return search;
        }
    }
    return search;
}

std::optional<JobChoice> choose_pressing_need(const Game& game, const Unit& worker) {
    const Job& job = worker.job;
    if (job.personal == PersonalJob::eat || job.tends()) return std::nullopt;
    const Fixed limit = game.tuning().breaks_off_at;
    const bool sleeps = job.personal == PersonalJob::sleep;
    if (worker.needs.hunger >= (job.forced || sleeps ? kOne : limit)) {
        if (auto meal = choose_meal(game, worker)) return meal;
    }
    const Plan* plan = game.world.plans.find(job.plan);
    const bool is_vital = job.forced || (plan != nullptr && plan->category == WorkCategory::fires);
    if (job.personal == PersonalJob::warm) return std::nullopt;
    // A sleeper who is where it is warm already is left to sleep.
    if (auto warming = is_vital || (sleeps && worker.moving()) ? std::nullopt : choose_warming(game, worker);
        warming && warming->goal != worker.place())
        return warming;
    const bool is_errand = job.personal == PersonalJob::equip || job.personal == PersonalJob::dose;
    return !sleeps && !is_vital && !is_errand && worker.needs.tiredness >= limit ? choose_sleep(game, worker)
                                                                                 : std::nullopt;
}

std::optional<JobChoice> choose_urgent_job(const Game& game, const Unit& soldier) {
    std::optional<JobChoice> choice;
    if (!soldier.vehicle && ammunition_left(game.rules, soldier) == Fixed{})
        choice = choose_equipment(game, soldier, game.tuning().resupply_reach / kTileSide);
    // A long fight must not starve a soldier at a post.
    const bool is_quiet = soldier.suppression == Fixed{} && !soldier.aim;
    if (!choice && soldier.needs.hunger >= (is_quiet ? (kOne + game.tuning().breaks_off_at) / 2 : kOne))
        choice = choose_meal(game, soldier);
    // Nor freeze him.
    const Life* life = people::life_of(game, soldier);
    if (!choice && life != nullptr && life->chill >= (is_quiet ? (kOne + game.tuning().chilled_at) / 2 : kOne))
        choice = choose_warming(game, soldier);
    if (!choice) return choice;
    choice->job.origin = soldier.place();
    choice->job.ride = soldier.vehicle;
    return choice;
}

bool has_lapsed(const Game& game, const Unit& worker) {
    if (worker.job.plan && !game.world.plans.holds(worker.job.plan)) return true;
    const Tick last_step = std::max(worker.hold.moved_at, worker.job.set_out);
    return worker.moving() && game.world.tick - last_step > game.tuning().patience;
}

void do_work(Game& game, Unit& worker) {
    bool goes_on = continue_job(game, worker);
    if (goes_on && worker.moving()) {
        worker.job.set_out = game.world.tick;
        goes_on = ++worker.job.trips <= game.tuning().fruitless_trips;
        if (!goes_on) {
            record_finding(game, {worker.job.plan, Stall::no_progress});
            worker.halt();
        }
    }
    if (goes_on) return;
    const Job done = std::exchange(worker.job, {});
    if (!done.plan) put_down(game, worker);
    if (done.ride)
        worker.orders.insert(worker.orders.begin(), {.kind = UnitOrderKind::board, .vehicle = done.ride});
    else if (worker.drafted)
        worker.orders.push_back({UnitOrderKind::move, done.origin});
}

Verdict check_do_now(const Game& game, const Unit& worker, Place place) {
    if (!game.rules[worker.kind].works) return refuse(RefusalCause::does_no_work);
    if (worker.vehicle) return refuse(RefusalCause::is_riding);
    if (const Unit* patient = casualty_at(game, worker.side, place)) {
        if (!game.routes(worker).connects(worker.place(), place)) return refuse(RefusalCause::no_way);
        return choose_care(game, worker, *patient) ? Verdict() : refuse(RefusalCause::no_free_bed);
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
    JobSearch search;
    if (const Unit* patient = casualty_at(game, worker.side, place)) {
        search.choice = choose_care(game, worker, *patient);
    } else if (const Plan* plan = work_at(game, worker.side, place)) {
        if (is_manned(game, *plan)) stop_work(game, game.world.units[plan->worker]);
        choose_plan(game, worker, *plan, search);
    } else if (const Pile* pile = pile_at(game, place, [](const Pile& /*any*/) { return true; })) {
        search.choice = choose_haul(game, worker, *pile);
    }
    if (search.choice) search.choice->job.forced = true;
    if (act_on(game, worker, search)) return;
    worker.job.forced = false;
    const Stall stall = search.findings.empty() ? Stall::unreachable : search.findings.back().stall;
    const Plan* plan = work_at(game, worker.side, place);
    const Refusal why{.cause = RefusalCause::work_waits,
                      .stall = stall,
                      .missing = plan != nullptr ? missing_goods(game, *plan) : std::vector<Goods>()};
    game.tell(worker.side, place, notice::OrderAbandoned{worker.identity(), why});
}

}  // namespace gabion::colony
