#include "sim/ai/think.hpp"

#include <numeric>

#include "sim/ai/avoidance.hpp"
#include "sim/ai/distress.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/orders.hpp"
#include "sim/ai/raid.hpp"
#include "sim/ai/riding.hpp"
#include "sim/ai/sapping.hpp"
#include "sim/ai/select_units.hpp"
#include "sim/ai/spotting.hpp"
#include "sim/colony/labour.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::ai {
namespace {

/// A job under orders, first aid, or a dash for shelter gives way only to an enemy at arm's length.
bool is_kept_from_fighting(const Game& game, const Unit& unit, Intent& intent) {
    const Job& job = unit.job;
    const bool is_busy = unit.drafted
                             ? static_cast<bool>(job)
                             : job.forced || job.tends() || (job.personal == PersonalJob::shelter && unit.moving());
    const bool is_free = unit.drafted && !job && !unit.moving();
    const auto urgent = is_free ? colony::choose_urgent_job(game, unit) : std::nullopt;
    if ((!is_busy && !urgent) || sight::nearest_contact(game, unit.side, unit.place(), 1) != nullptr) return false;
    if (const auto need = urgent ? urgent : (job.forced ? colony::choose_pressing_need(game, unit) : std::nullopt))
        intent.acts.emplace_back(colony::JobSearch{need});
    return true;
}

/// Takes a wagon for a haul that is long enough.
bool cart_instead(const Game& game, const Unit& unit, const colony::JobSearch& search, Intent& intent) {
    const Vehicle* wagon = search.choice ? vehicles::wagon_for(game, unit, search.choice->job) : nullptr;
    if (wagon == nullptr) return false;
    intent.acts.emplace_back(act::ClaimWagon{wagon->id});
    intent.acts.emplace_back(act::AddOrder{unit.id, {.kind = UnitOrderKind::board, .vehicle = wagon->id}});
    intent.acts.emplace_back(act::AddOrder{unit.id, {UnitOrderKind::cart, search.choice->goal}});
    return true;
}

void attend_to_work(const Game& game, const Unit& unit, Intent& intent) {
    if (unit.job && !intent.stops_work && unit.job.personal != PersonalJob::shelter) {
        if (const auto need = colony::choose_pressing_need(game, unit))
            intent.acts.emplace_back(colony::JobSearch{need});
        return;
    }
    intent.stops_work = static_cast<bool>(unit.job);
    if (game.world.tick < unit.idle_until) return;
    colony::JobSearch search = colony::seek_work(game, unit);
    if (cart_instead(game, unit, search, intent)) search.choice.reset();
    const bool is_idle = !search.choice;
    intent.acts.emplace_back(std::move(search));
    if (is_idle) intent.acts.emplace_back(act::Idle{});
}

void decide_on_foot(const Game& game, const Unit& unit, Intent& intent) {
    const bool is_colonist = unit.side != kRaiders && game.rules[unit.kind].works;
    if (const auto resupply = is_colonist ? colony::find_resupply(game, unit) : std::nullopt)
        intent.acts.emplace_back(*resupply);
    intent.stops_work = unit.job && colony::has_lapsed(game, unit);
    if (!unit.job && follow_orders(game, unit, intent)) return;
    if (is_colonist && (break_out(game, unit, intent) || is_kept_from_fighting(game, unit, intent))) {
        intent.aim = {};
        return;
    }
    const bool raids = unit.side == kRaiders && !unit.drafted;
    if (raids ? raid(game, unit, intent) : engage_any(game, unit, weapon_range(game, unit), intent)) {
        intent.stops_work = true;
        return;
    }
    intent.aim = {};
    if (!game.rules[unit.kind].works || unit.drafted) return;
    if (!is_colonist || !take_shelter(game, unit, intent)) attend_to_work(game, unit, intent);
}

/// Asks the processor for what `decide` will read about the next unit, and for the unit after that.
[[gnu::always_inline]] inline void prefetch_for_thinking(const Game& game, const Unit& next, const Unit& after_next) {
    Pool<Unit>::prefetch(&after_next, sizeof(Unit));
    __builtin_prefetch(next.arms.data());
    __builtin_prefetch(next.orders.data());
    if (!next.walk.route.empty()) __builtin_prefetch(&next.walk.route.back());
    __builtin_prefetch(&game.world.land.fire[next.tile()]);
    __builtin_prefetch(&game.caches.bodies[next.tile()]);
    game.world.units.prefetch(next.aim.enemy);
}

/// Row by row: neighbours look at the same ground, and so find it in the processor's cache.
std::vector<const Unit*> due_to_think(Game& game) {
    std::vector<const Unit*> due;
    std::vector<std::uint32_t> row_starts(static_cast<std::size_t>(game.world.bounds().height()) + 1);
    game.world.units.for_each_due(game.world.tick, game.tuning().think_period, [&](const Unit& unit) {
        due.push_back(&unit);
        ++row_starts[unit.tile().y + 1];
    });
    std::partial_sum(row_starts.begin(), row_starts.end(), row_starts.begin());
    std::vector<const Unit*> sorted(due.size());
    for (const Unit* unit : due) sorted[row_starts[unit->tile().y]++] = unit;
    return sorted;
}

bool is_sapping(const Unit& unit) {
    return unit.is_ordered_to(UnitOrderKind::sap) || unit.is_ordered_to(UnitOrderKind::breach) ||
           unit.is_ordered_to(UnitOrderKind::dig_in);
}

/// In most ticks `do_act` has nothing to do for most units. This must be true whenever it has.
bool has_act(const Game& game, const Unit& unit) {
    if (unit.job.lifted) return true;
    if (unit.moving()) return false;
    if (unit.aim) return !combat::is_waiting_to_fire(game, unit);
    return unit.job || (is_due(game.world.tick, kSecond, unit.id.index) && is_sapping(unit));
}

void do_act(Game& game, Unit& unit) {
    if (unit.aim && !unit.moving()) combat::use_weapon(game, unit);
    if (unit.job.lifted) colony::bear_patient(game, unit);
    if (unit.moving() || !unit.able() || unit.aim) return;
    if (unit.job) colony::do_work(game, unit);
    if (is_due(game.world.tick, kSecond, unit.id.index) && is_sapping(unit) && !is_held_down(unit) && !unit.vehicle)
        work_at_sapping(game, unit, unit.orders.front());
}

}  // namespace

Intent decide(const Game& game, const Unit& unit) {
    Intent intent{.unit = unit.id, .aim = unit.aim};
    spot(game, unit, intent);
    if (ride_of(game, unit) != nullptr) {
        ride(game, unit, intent);
        return intent;
    }
    if (recover_from_spill(game, unit, intent)) return intent;
    intent.is_in_good_order = !handle_distress(game, unit, intent);
    if (intent.is_in_good_order && flee_hazard(game, unit, intent)) return intent;
    if (intent.is_in_good_order) decide_on_foot(game, unit, intent);
    watch_route(game, unit, intent);
    if (intent.is_in_good_order) make_room(game, unit, intent);
    return intent;
}

void think(Game& game, Unit& unit) { apply_intent(game, decide(game, unit)); }

void think_units(Game& game, Executor& executor) {
    constexpr std::size_t kThinkersToARange = 64;
    const std::vector<const Unit*> due = due_to_think(game);
    std::vector<Intent> intents(due.size());
    for_each_range(executor, due.size(), kThinkersToARange, [&](WorkRange range) {
        for (std::size_t i = range.first; i < range.end; ++i) {
            if (i + 2 < due.size()) prefetch_for_thinking(game, *due[i + 1], *due[i + 2]);
            intents[i] = decide(game, *due[i]);
        }
    });
    for (std::size_t i = 0; i < due.size(); ++i) {
        if (i + 4 < due.size()) Pool<Unit>::prefetch(due[i + 4], offsetof(Unit, character));
        apply_intent(game, intents[i]);
    }
}

void act_units(Game& game, Executor& executor) {
    Pool<Unit>& units = game.world.units;
    const auto keep = [&](const Unit& unit) {
        units.prefetch(units.ahead_of(unit).aim.enemy);
        return has_act(game, unit);
    };
    const std::vector<std::uint32_t> acting = select_units(units, executor, keep);
    for (std::size_t i = 0; i < acting.size(); ++i) {
        if (i + 4 < acting.size()) Pool<Unit>::prefetch(&units.slots[acting[i + 4]], offsetof(Unit, character));
        if (Unit& unit = units.slots[acting[i]]; unit.id) do_act(game, unit);
    }
}

}  // namespace gabion::ai
