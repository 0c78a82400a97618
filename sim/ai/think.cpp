#include "sim/ai/think.hpp"

#include "sim/ai/distress.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/raid.hpp"
#include "sim/ai/riding.hpp"
#include "sim/ai/spotting.hpp"
#include "sim/colony/doctoring.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/labour.hpp"
#include "sim/combat/firing.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/knowledge.hpp"
#include "sim/space/line.hpp"
#include "sim/space/line_of_fire.hpp"
#include "sim/space/nearby.hpp"
#include "sim/vehicles/carting.hpp"

namespace gabion::ai {
namespace {

/// False once the order is done, or never can be.
bool carry_out(Context& game, Unit& unit, const Directive& order) {
    if (order.duty == Duty::target) {
        const Unit* enemy = game.world.units.find(order.enemy);
        if (enemy == nullptr || enemy->downed || !space::is_remembered(game, unit.side, *enemy)) return false;
        return engage(game, unit, *enemy) || approach(game, unit, space::known_tile(game, unit.side, *enemy));
    }
    if (order.duty == Duty::fire_at) {
        const Ref<WeaponDef> weapon = order.weapon ? order.weapon : combat::weapon_in_hand(game, unit);
        const bool razed = order.at_structure && game.piece(order.tile, Slot::structure) == nullptr;
        if (razed || !weapon || combat::usable_arm(game, unit, weapon) == nullptr) return false;
        return engage_tile(game, unit, weapon, order.tile, Firing::blind) || approach(game, unit, order.tile);
    }
    if (order.duty == Duty::board) return go_aboard(game, unit, order.vehicle);
    if (order.duty == Duty::alight || order.duty == Duty::cart) return false;
    if (order.duty == Duty::sap) {
        if (!can_sap(game, unit.side, order.tile)) return false;
        if (engage_any(game, unit, kArmsLength)) return true;
        if (steps_between(unit.tile(), order.tile) > 1) return approach(game, unit, order.tile);
        unit.aim = {};
        unit.halt();
        return true;
    }
    if (unit.raiding && engage_any(game, unit, kArmsLength)) return true;
    if (order.duty == Duty::attack_move && engage_any(game, unit, weapon_range(game, unit))) return true;
    unit.aim = {};
    if (!unit.moving() || unit.walk.goal != order.tile) unit.head_for(nearest_reachable(game, unit, order.tile));
    return unit.moving();
}

/// Soldiers keep one to a tile, and nobody stands about in a fire or on a building site.
bool give_way(Context& game, Unit& unit) {
    const auto unfit = [&](TilePos tile) {
        const auto senior = [&](const Unit& other) {
            return other.id != unit.id && !other.moving() && !other.downed &&
                   (tile != unit.tile() || std::pair(!other.drafted, other.id) < std::pair(!unit.drafted, unit.id));
        };
        const auto site = [&](const Plan& plan) {
            return plan.side == unit.side && (plan.work == Work::build || plan.stall == Stall::would_trap);
        };
        if (game.world.land.fire[tile] > 0) return true;
        if (unit.job && unit.job.errand != Errand::shelter) return false;
        return game.caches.hulls[tile] > 0 || space::unit_at(game, tile, senior) != nullptr ||
               (!unit.drafted && !unit.aim && space::plan_at(game, tile, site) != nullptr);
    };
    if (unit.moving() || !unfit(unit.tile())) return false;
    constexpr std::int32_t kFarthestStep = 6;

    const auto aside = space::nearest_walkable(game, unit, kFarthestStep, [&](TilePos tile) { return !unfit(tile); });
    if (!aside) return false;
    colony::stop_work(game, unit);
    unit.head_for(*aside);
    return true;
}

/// An errand under orders, or a dash for shelter, gives way only to an enemy at arm's length.
bool is_kept_from_fighting(Context& game, Unit& unit) {
    if (!unit.drafted) colony::refill_in_place(game, unit);
    const bool urgent =
        unit.job.forced || unit.job.errand == Errand::dress || (unit.job.errand == Errand::shelter && unit.moving());
    return (unit.drafted ? colony::mind_duty(game, unit) : urgent) &&
           space::nearest_contact(game, unit.side, unit.tile(), 1) == nullptr;
}

void decide(Context& game, Unit& unit) {
    while (!unit.orders.empty()) {
        if (carry_out(game, unit, unit.orders.front())) return;
        unit.orders.erase(unit.orders.begin());
    }
    // One who has stepped aside gets there before he looks for a fight.
    if (give_way(game, unit) || (unit.moving() && unit.walk.route.size() <= 1 && game.caches.bodies[unit.tile()] > 1))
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

}  // namespace

void think(Context& game, Unit& unit) {
    spot(game, unit);
    if (space::ride_of(game, unit) != nullptr) return ride(game, unit);
    if (pick_himself_up(game, unit) || cope(game, unit)) return;
    decide(game, unit);
    if (unit.vehicle) return;
    const bool retreating = unit.is_ordered_to(Duty::retreat);
    const bool lying_low =
        unit.suppression * 2 > game.tuning().ducks_at / 2 || game.world.tick + kSecond < unit.reloaded_at;
    if (unit.job.asleep()) {
        take_stance(game, unit, Stance::prone, Motive::asleep);
    } else if (unit.stance_order != StanceOrder::automatic && !retreating) {
        take_stance(game, unit, static_cast<Stance>(unit.stance_order), Motive::ordered);
    } else if (!unit.aim && (unit.walk.route.size() > 1 || unit.walk.pace == Pace::awaiting_route || unit.job.plan ||
                             unit.job.pile)) {
        take_stance(game, unit, Stance::standing, Motive::moving);
    } else if (!unit.aim && !lying_low) {
        take_stance(game, unit, Stance::standing, Motive::watching);
    }
}

void think_units(Context& game) {
    // Row by row: neighbours look at the same ground, and so find it in the processor's cache.
    std::vector<std::pair<std::int32_t, std::uint32_t>> due;
    Pool<Unit>& units = game.world.units;
    due.reserve(units.slots.size() / static_cast<std::size_t>(game.tuning().think_period.value) + 1);
    units.for_each_due(game.world.tick, game.tuning().think_period,
                       [&](const Unit& unit) { due.emplace_back(unit.tile().y, unit.id.index); });
    std::sort(due.begin(), due.end());
    for (std::size_t i = 0; i < due.size(); ++i) {
        if (i + 2 < due.size()) {
            Pool<Unit>::prefetch(&units.slots[due[i + 2].second], sizeof(Unit));
            const Unit& next = units.slots[due[i + 1].second];
            __builtin_prefetch(next.arms.data());
            __builtin_prefetch(next.orders.data());
            __builtin_prefetch(&game.world.land.fire.cells[game.world.land.fire.index(next.tile())]);
            __builtin_prefetch(&game.caches.bodies.cells[game.caches.bodies.index(next.tile())]);
            units.prefetch(next.aim.enemy);
        }
        if (Unit& unit = units.slots[due[i].second]; unit.id) think(game, unit);
    }
}

void act_units(Context& game) {
    for (Unit& unit : game.world.units) {
        game.world.units.prefetch(game.world.units.ahead_of(unit).aim.enemy);
        if (unit.aim && !unit.moving()) combat::use_weapon(game, unit);
        if (unit.job.lifted) colony::bear_patient(game, unit);
        if (unit.moving() || !unit.able() || unit.aim) continue;
        if (unit.job) colony::do_work(game, unit);
        const bool sapping =
            is_due(game.world.tick, kSecond, unit.id.index) && unit.is_ordered_to(Duty::sap) && !is_held_down(unit);
        if (sapping && steps_between(unit.tile(), unit.orders.front().tile) <= 1)
            sap(game, unit, unit.orders.front().tile);
    }
}

}  // namespace gabion::ai
