#include "sim/ai/think.hpp"

#include "sim/ai/distress.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/raid.hpp"
#include "sim/ai/riding.hpp"
#include "sim/ai/spotting.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/labour.hpp"
#include "sim/colony/medical.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/line_of_fire.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::ai {
namespace {

/// False once the order is done, or never can be.
bool carry_out(Game& game, Unit& unit, const UnitOrder& order) {
    if (order.kind == UnitOrderKind::target) {
        const Unit* enemy = game.world.units.find(order.enemy);
        if (enemy == nullptr || enemy->downed || !sight::is_remembered(game, unit.side, *enemy)) return false;
        return engage(game, unit, *enemy) || approach(game, unit, sight::known_place(game, unit.side, *enemy));
    }
    if (order.kind == UnitOrderKind::fire_at) {
        const Ref<WeaponDef> weapon = order.weapon ? order.weapon : combat::weapon_in_hand(game, unit);
        const bool razed = order.at_structure && game.piece(order.place, Slot::structure) == nullptr;
        if (razed || !weapon || combat::usable_arm(game, unit, weapon) == nullptr) return false;
        return engage_tile(game, unit, weapon, order.place, Firing::blind) || approach(game, unit, order.place);
    }
    if (order.kind == UnitOrderKind::board) return go_aboard(game, unit, order.vehicle);
    if (order.kind == UnitOrderKind::alight || order.kind == UnitOrderKind::cart) return false;
    if (order.kind == UnitOrderKind::sap) {
        if (!can_sap(game, unit.side, order.place)) return false;
        if (engage_any(game, unit, kArmsLength)) return true;
        if (steps_between(unit.place(), order.place) > 1) return approach(game, unit, order.place);
        unit.aim = {};
        unit.halt();
        return true;
    }
    if (unit.raiding && engage_any(game, unit, kArmsLength)) return true;
    if (order.kind == UnitOrderKind::attack_move && engage_any(game, unit, weapon_range(game, unit))) return true;
    unit.aim = {};
    if (!unit.moving() || unit.walk.goal != order.place) unit.head_for(nearest_reachable(game, unit, order.place));
    return unit.moving();
}

/// Soldiers keep one to a tile, and nobody stands about in a fire or on a building site.
bool give_way(Game& game, Unit& unit) {
    const auto unfit = [&](Place place) {
        const auto senior = [&](const Unit& other) {
            return other.id != unit.id && !other.moving() && !other.downed &&
                   (place != unit.place() || std::pair(!other.drafted, other.id) < std::pair(!unit.drafted, unit.id));
        };
        const auto site = [&](const Plan& plan) {
            return plan.side == unit.side && (plan.work == WorkKind::build || plan.stall == Stall::would_trap);
        };
        if (game.world.land.fire[place] > 0) return true;
        if (unit.job && unit.job.personal != PersonalJob::shelter) return false;
        return game.caches.hulls[place] > 0 || unit_at(game, place, senior) != nullptr ||
               (!unit.drafted && !unit.aim && plan_at(game, place, site) != nullptr);
    };
    if (unit.moving() || !unfit(unit.place())) return false;
    constexpr std::int32_t kFarthestStep = 6;

    const auto aside = nearest_walkable(game, unit, kFarthestStep, [&](Place place) { return !unfit(place); });
    if (!aside) return false;
    colony::stop_work(game, unit);
    unit.head_for(*aside);
    return true;
}

/// A personal job under orders, or a dash for shelter, gives way only to an enemy at arm's length.
bool is_kept_from_fighting(Game& game, Unit& unit) {
    if (!unit.drafted) colony::refill_in_place(game, unit);
    const bool urgent = unit.job.forced || unit.job.personal == PersonalJob::dress ||
                        (unit.job.personal == PersonalJob::shelter && unit.moving());
    return (unit.drafted ? colony::start_urgent_job(game, unit) : urgent) &&
           sight::nearest_contact(game, unit.side, unit.place(), 1) == nullptr;
}

void decide(Game& game, Unit& unit) {
    while (!unit.orders.empty()) {
        if (carry_out(game, unit, unit.orders.front())) return;
        unit.orders.erase(unit.orders.begin());
    }
    // A unit that is stepping aside gets there before it looks for a fight.
    if (give_way(game, unit) || (unit.moving() && unit.walk.route.size() <= 1 && game.caches.bodies[unit.place()] > 1))
        return;
    const bool is_colonist = unit.side != kRaiders && game.rules[unit.kind].works;
    if (is_colonist && is_kept_from_fighting(game, unit)) {
        unit.aim = {};
        return;
    }
    if (unit.side == kRaiders && !unit.drafted ? raid(game, unit) : engage_any(game, unit, weapon_range(game, unit))) {
        colony::stop_work(game, unit);
        return;
    }
    unit.aim = {};
    if (!is_colonist || unit.drafted || take_shelter(game, unit)) return;
    const bool was_free = !unit.job;
    colony::seek_work(game, unit);
    if (was_free) vehicles::consider_carting(game, unit);
}

/// Asks the processor for what `think` will read about the next unit, and for the unit after that.
[[gnu::always_inline]] inline void prefetch_for_thinking(const Game& game, const Unit& next, const Unit& after_next) {
    Pool<Unit>::prefetch(&after_next, sizeof(Unit));
    __builtin_prefetch(next.arms.data());
    __builtin_prefetch(next.orders.data());
    __builtin_prefetch(&game.world.land.fire[next.tile()]);
    __builtin_prefetch(&game.caches.bodies[next.tile()]);
    game.world.units.prefetch(next.aim.enemy);
}

}  // namespace

void think(Game& game, Unit& unit) {
    spot(game, unit);
    if (ride_of(game, unit) != nullptr) return ride(game, unit);
    if (recover_from_spill(game, unit) || handle_distress(game, unit)) return;
    decide(game, unit);
    if (unit.vehicle) return;
    const bool retreating = unit.is_ordered_to(UnitOrderKind::retreat);
    const bool lying_low =
        unit.suppression * 2 > game.tuning().ducks_at / 2 || game.world.tick + kSecond < unit.reloaded_at;
    if (unit.job.asleep()) {
        take_stance(game, unit, Stance::prone, Motive::asleep);
    } else if (const auto ordered = ordered_stance(unit.stance_order); ordered && !retreating) {
        take_stance(game, unit, *ordered, Motive::ordered);
    } else if (!unit.aim && (unit.walk.route.size() > 1 || unit.walk.pace == Pace::awaiting_route || unit.job.plan ||
                             unit.job.pile)) {
        take_stance(game, unit, Stance::standing, Motive::moving);
    } else if (!unit.aim && !lying_low) {
        take_stance(game, unit, Stance::standing, Motive::watching);
    }
}

void think_units(Game& game) {
    // Row by row: neighbours look at the same ground, and so find it in the processor's cache.
    std::vector<std::pair<std::int32_t, std::uint32_t>> due;
    Pool<Unit>& units = game.world.units;
    due.reserve(units.slots.size() / static_cast<std::size_t>(game.tuning().think_period.value) + 1);
    units.for_each_due(game.world.tick, game.tuning().think_period,
                       [&](const Unit& unit) { due.emplace_back(unit.place().y, unit.id.index); });
    std::sort(due.begin(), due.end());
    for (std::size_t i = 0; i < due.size(); ++i) {
        if (i + 2 < due.size())
            prefetch_for_thinking(game, units.slots[due[i + 1].second], units.slots[due[i + 2].second]);
        if (Unit& unit = units.slots[due[i].second]; unit.id) think(game, unit);
    }
}

void act_units(Game& game) {
    for (Unit& unit : game.world.units) {
        game.world.units.prefetch(game.world.units.ahead_of(unit).aim.enemy);
        if (unit.aim && !unit.moving()) combat::use_weapon(game, unit);
        if (unit.job.lifted) colony::bear_patient(game, unit);
        if (unit.moving() || !unit.able() || unit.aim) continue;
        if (unit.job) colony::do_work(game, unit);
        const bool sapping = is_due(game.world.tick, kSecond, unit.id.index) &&
                             unit.is_ordered_to(UnitOrderKind::sap) && !is_held_down(unit);
        if (sapping && steps_between(unit.place(), unit.orders.front().place) <= 1)
            sap(game, unit, unit.orders.front().place);
    }
}

}  // namespace gabion::ai
