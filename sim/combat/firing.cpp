#include "sim/combat/firing.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/combat/shot.hpp"

namespace gabion::combat {
namespace {

void spend_round(const Context& game, Unit& unit) {
    Arm& arm = *std::find_if(unit.arms.begin(), unit.arms.end(),
                             [&](const Arm& each) { return each.weapon == unit.aim.weapon; });
    const WeaponDef& weapon = game.rules[arm.weapon];
    unit.ready_at = game.world.tick + weapon.cycle_time;
    if (weapon.rounds == 0) return;
    arm.loaded = std::max(0, arm.loaded - 1);
    if (arm.loaded > 0 || arm.spare == 0) return;
    arm.loaded = std::min(arm.spare, weapon.magazine);
    arm.spare -= arm.loaded;
    unit.reloaded_at = game.world.tick + weapon.reload_time;
    unit.ready_at = std::max(unit.ready_at, unit.reloaded_at);
}

/// False if the shot cannot be taken after all.
bool shoot(Context& game, const Unit& unit, const Unit* enemy) {
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    const Shot shot = enemy != nullptr ? shot_at(game, unit, unit.stance, unit.aim.weapon, *enemy, enemy->stance)
                                       : shot_at(game, unit, unit.stance, unit.aim.weapon, unit.aim.tile);
    const Preview seen = preview(game, shot);
    if (!seen.can_fire) return false;
    const Impact impact = resolve(game, shot, seen, unit.id.index);
    if (impact.body) game.agenda.hits.push_back({impact.body, weapon.damage});
    if (impact.structure)
        game.agenda.harm.push_back({impact.structure, weapon.damage * game.rules[impact.material].bullet_harm});
    game.events.push_back({.kind = weapon.delivery == Delivery::melee ? Event::Kind::blow : Event::Kind::shot,
                           .at = {unit.at.x, unit.at.y, shot.from.eye},
                           .to = impact.at,
                           .side = unit.side,
                           .unit = unit.id,
                           .weapon = unit.aim.weapon,
                           .material = impact.material});
    return true;
}

}  // namespace

bool has_rounds(const Context& game, const Arm& arm) { return game.rules[arm.weapon].rounds == 0 || arm.loaded > 0; }

const Arm* usable_arm(const Context& game, const Unit& unit, Ref<WeaponDef> weapon) {
    const auto arm =
        std::find_if(unit.arms.begin(), unit.arms.end(), [&](const Arm& each) { return each.weapon == weapon; });
    return arm != unit.arms.end() && has_rounds(game, *arm) ? &*arm : nullptr;
}

Ref<WeaponDef> weapon_in_hand(const Context& game, const Unit& unit, bool at_hand) {
    Ref<WeaponDef> first;
    for (const Arm& arm : unit.arms) {
        const Delivery delivery = game.rules[arm.weapon].delivery;
        if (delivery == Delivery::thrown || !has_rounds(game, arm)) continue;
        if (!at_hand || delivery == Delivery::melee) return arm.weapon;
        if (!first) first = arm.weapon;
    }
    return first;
}

void take_aim(const Context& game, Unit& unit, Ref<WeaponDef> weapon, Id<Unit> enemy, TilePos tile) {
    const bool same = unit.aim.weapon == weapon && unit.aim.enemy == enemy && (enemy || unit.aim.tile == tile);
    unit.aim = {weapon, enemy, tile, same ? unit.aim.since : game.world.tick};
}

void use_weapon(Context& game, Unit& unit) {
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    const Unit* enemy = game.world.units.find(unit.aim.enemy);
    if ((unit.aim.enemy && enemy == nullptr) || usable_arm(game, unit, unit.aim.weapon) == nullptr) {
        unit.aim = {};
        return;
    }
    if (enemy != nullptr) unit.aim.tile = enemy->tile();
    if (unit.aim.tile != unit.tile()) unit.facing = bearing(unit.tile(), unit.aim.tile);
    if (game.world.tick < std::max(unit.ready_at, unit.aim.since + weapon.aim_time)) return;
    if (weapon.flies()) {
        launch(game, unit, unit.aim.weapon, unit.aim.tile);
    } else if (!shoot(game, unit, enemy)) {
        unit.aim = {};
        return;
    }
    game.agenda.puffs.push_back({unit.tile(), weapon.muzzle_smoke});
    spend_round(game, unit);
    if (weapon.delivery != Delivery::thrown) return;
    // An order to throw is for one throw.
    if (!unit.orders.empty() && unit.orders.front().weapon == unit.aim.weapon) unit.orders.erase(unit.orders.begin());
    unit.aim = {};
}

}  // namespace gabion::combat
