#include "sim/ai/think.hpp"

#include "sim/ai/engage.hpp"
#include "sim/ai/walking.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/combat/firing.hpp"
#include "sim/space/line.hpp"
#include "sim/space/line_of_fire.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::ai {
namespace {

Millimetres weapon_range(const Context& game, const Unit& unit) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    return weapon ? game.rules[weapon].range : Millimetres{};
}

/// Makes for a place that may be moving, without asking for a new route at every step that it takes.
bool approach(const Context& game, Unit& unit, TilePos place) {
    unit.aim = {};
    const bool on_course =
        unit.moving() && steps_between(unit.walk.goal, place) * 4 < steps_between(unit.tile(), place);
    if (!on_course) unit.head_for(nearest_reachable(game, unit, place));
    return unit.moving();
}

/// False once the order is done, or never can be.
bool carry_out(Context& game, Unit& unit, const Directive& order) {
    if (order.duty == Duty::target) {
        const Unit* enemy = game.world.units.find(order.enemy);
        return enemy != nullptr && (engage(game, unit, *enemy) || approach(game, unit, enemy->tile()));
    }
    if (order.duty == Duty::fire_at) {
        const Ref<WeaponDef> weapon = order.weapon ? order.weapon : combat::weapon_in_hand(game, unit);
        const bool razed = order.at_structure && game.piece(order.tile, Slot::structure) == nullptr;
        if (razed || !weapon || combat::usable_arm(game, unit, weapon) == nullptr) return false;
        return engage_tile(game, unit, weapon, order.tile) || approach(game, unit, order.tile);
    }
    if (order.duty == Duty::attack_move && engage_any(game, unit, weapon_range(game, unit))) return true;
    unit.aim = {};
    unit.head_for(nearest_reachable(game, unit, order.tile));
    return unit.moving();
}

/// A raider with no way through turns his weapon on whatever stands between him and his quarry.
bool breach(Context& game, Unit& unit, TilePos quarry) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    const auto tiles = space::tiles_along(unit.tile(), quarry);
    const auto wall = std::find_if(tiles.begin(), tiles.end(), [&](TilePos tile) { return !game.standable(tile); });
    return weapon && wall != tiles.end() && engage_tile(game, unit, weapon, *wall);
}

bool raid(Context& game, Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const Millimetres range = weapon_range(game, unit);
    const bool holds_ground = unit.aim || !unit.raiding;
    if (engage_any(game, unit, holds_ground ? range : std::max(range * def.closes_to, kTileSide * 3 / 2))) return true;
    const auto quarry =
        game.caches.units.nearest(unit.tile(), unit.raiding ? space::kAnywhere : def.sight / kTileSide,
                                  [&](const space::Index::Entry& entry) { return entry.side != unit.side; });
    if (!quarry) return false;
    const Unit& enemy = game.world.units.slots[quarry->slot];
    if (!unit.raiding &&
        !space::look(game, space::figure_of(game, unit), space::figure_of(game, enemy)).within(def.sight))
        return false;
    const Aim before = unit.aim;
    if (approach(game, unit, enemy.tile())) return true;
    unit.aim = before;
    return breach(game, unit, enemy.tile());
}

/// Soldiers keep one to a tile, and nobody stands about in a fire or on a building site.
bool give_way(Context& game, Unit& unit) {
    const auto unfit = [&](TilePos tile) {
        const auto senior = [&](const Unit& other) {
            return other.id != unit.id && !other.moving() &&
                   (tile != unit.tile() || std::pair(!other.drafted, other.id) < std::pair(!unit.drafted, unit.id));
        };
        const auto site = [&](const Plan& plan) {
            return plan.side == unit.side && (plan.work == Work::build || plan.stall == Stall::would_trap);
        };
        if (game.world.land.fire[tile] > 0) return true;
        if (unit.job.plan) return false;
        return space::unit_at(game, tile, senior) != nullptr ||
               (!unit.drafted && !unit.aim && space::plan_at(game, tile, site) != nullptr);
    };
    if (unit.moving() || !unfit(unit.tile())) return false;
    constexpr std::int32_t kFarthestStep = 6;
    const auto passable = [&](TilePos from, TilePos to) { return game.routes(unit).can_step(from, to); };
    for (const TilePos tile : space::flood(game, unit.tile(), kFarthestStep, SIZE_MAX, passable)) {
        if (unfit(tile)) continue;
        colony::stop_work(game, unit);
        unit.head_for(tile);
        return true;
    }
    return false;
}

void decide(Context& game, Unit& unit) {
    while (!unit.orders.empty()) {
        if (carry_out(game, unit, unit.orders.front())) return;
        unit.orders.erase(unit.orders.begin());
    }
    // One who has stepped aside gets there before he looks for a fight.
    if (give_way(game, unit) || (unit.moving() && unit.walk.route.size() <= 1 && game.caches.bodies[unit.tile()] > 1))
        return;
    if (unit.side == kRaiders && !unit.drafted ? raid(game, unit) : engage_any(game, unit, weapon_range(game, unit))) {
        colony::stop_work(game, unit);
        return;
    }
    unit.aim = {};
    if (unit.side != kRaiders && !unit.drafted && game.rules[unit.kind].works) colony::seek_work(game, unit);
}

}  // namespace

void think(Context& game, Unit& unit) {
    decide(game, unit);
    if (unit.stance_order != StanceOrder::automatic) {
        take_stance(game, unit, static_cast<Stance>(unit.stance_order));
    } else if (!unit.aim && (unit.moving() || unit.job.plan)) {
        take_stance(game, unit, Stance::standing);
    }
}

void think_units(Context& game) {
    for (Unit& unit : game.world.units) {
        if (is_due(game.world.tick, game.tuning().think_period, unit.id.index)) think(game, unit);
    }
}

void act_units(Context& game) {
    for (Unit& unit : game.world.units) {
        if (unit.aim && !unit.moving()) combat::use_weapon(game, unit);
    }
    for (Unit& unit : game.world.units) {
        if (unit.job.plan && !unit.moving()) colony::do_work(game, unit);
    }
}

}  // namespace gabion::ai
