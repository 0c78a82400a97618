#include "sim/combat/firing.hpp"

#include "sim/combat/bullet.hpp"
#include "sim/combat/morale.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/shot.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/people/character.hpp"
#include "sim/terrain/fire.hpp"

namespace gabion::combat {
namespace {

void spend_round(Game& game, Unit& unit) {
    Vehicle* vehicle = game.world.vehicles.find(unit.vehicle);
    std::vector<Arm>& arms = vehicle != nullptr && is_gunner(*vehicle, unit) ? vehicle->arms : unit.arms;
    Arm& arm = *std::find_if(arms.begin(), arms.end(), [&](const Arm& each) { return each.weapon == unit.aim.weapon; });
    const WeaponDef& weapon = game.rules[arm.weapon];
    add_recoil(game, unit, weapon);
    unit.ready_at = game.world.tick + weapon.cycle_time + (unit.hold.burst == 0 ? weapon.pause : Tick{});
    // Fire at a spot would never end, so with other orders waiting it lasts for one magazine.
    const bool is_last = weapon.rounds == 0 ? unit.hold.burst == 0 : arm.loaded <= 1;
    if (is_last && !unit.aim.enemy && unit.orders.size() > 1 && unit.is_ordered_to(UnitOrderKind::fire_at) &&
        !unit.orders.front().weapon && !unit.orders.front().at_structure)
        unit.orders.erase(unit.orders.begin());
    if (weapon.rounds == 0) return;
    if (weapon.delivery == Delivery::thrown && &arms == &unit.arms) add_to_ledger(game, {weapon.ammo, 1}, -1);
    arm.loaded = std::max(0, arm.loaded - 1);
    if (arm.loaded > 0 || arm.spare == 0) return;
    arm.loaded = std::min(arm.spare, weapon.magazine);
    arm.spare -= arm.loaded;
    unit.reloaded_at = game.world.tick + weapon.reload_time;
    unit.ready_at = std::max(unit.ready_at, unit.reloaded_at);
}

void queue_damage(Game& game, const Shooter& shooter, const Shot& shot, const BulletPath& path) {
    const WeaponDef& weapon = game.rules[shot.weapon];
    for (const Strike& strike : path.strikes) {
        const Health damage = weapon.damage * strike.energy / kFullEnergy;
        if (strike.body) game.pending.hits.push_back({strike.body, damage, Cause::of(shot.weapon, shooter.identity)});
        const MaterialDef& material = game.rules[strike.material];
        // Hacking at a thing does a little of what a blast would.
        const Fixed harm = weapon.delivery == Delivery::melee ? std::max(material.bullet_harm, material.blast_harm / 4)
                                                              : material.bullet_harm;
        if (strike.structure) game.pending.structure_damage.push_back({strike.structure, damage * harm});
        // A shot that pierces has spent itself on what it went through, and one that does not only marks it.
        if (strike.vehicle)
            game.pending.vehicle_damage.push_back(
                {strike.vehicle, strike.mount, strike.fate == Fate::pierced ? damage : damage * harm});
    }
    const Place end = on_top(path.end.tile());
    if (path.end.x < 0_mm || path.end.y < 0_mm || !game.on_map(end) || within(end, shooter.at.tile(), kTileSide * 2))
        return;
    if (!game.is_underground(game.place_at(path.end)) &&
        game.roll(end, Purpose::ignite, shooter.dice_key).under(weapon.ignites))
        terrain::ignite(game, end);
    if (weapon.blast_radius > 0_mm && !path.strikes.empty() && path.strikes.back().at == path.end)
        game.pending.blasts.push_back({shot.weapon, path.end, shooter.dice_key, shooter.identity});
}

/// An event for each leg of the bullet's way.
void emit_shot_events(Game& game, const Shooter& shooter, const Shot& shot, const BulletPath& path) {
    Position from{shooter.at.x, shooter.at.y, shot.from.eye};
    const Strike* previous = nullptr;
    const auto emit_leg = [&](Position to, Ref<MaterialDef> struck) {
        const event::Leg leg{std::exchange(from, to), to, struck};
        if (previous != nullptr)
            game.events.emplace_back(event::Ricochet{leg, previous->fate == Fate::glanced});
        else if (game.rules[shot.weapon].delivery == Delivery::melee)
            game.events.emplace_back(event::BlowStruck{shooter.identity.id, shot.weapon, leg});
        else
            game.events.emplace_back(event::ShotFired{shooter.identity.id, shot.weapon, leg});
    };
    for (const Strike& strike : path.strikes) {
        emit_leg(strike.at, strike.material);
        previous = &strike;
    }
    if (previous == nullptr || previous->fate != Fate::stopped) emit_leg(path.end, {});
}

void report_attack(Game& game, const Unit& unit, const Unit* enemy, const BulletPath& path) {
    event::AttackResolved report{unit.identity(), unit.side, {}, impacts_of(game.world, path)};
    if (enemy != nullptr) report.target_side = enemy->side;

    game.events.emplace_back(std::move(report));
}

/// False if the shot cannot be taken after all.
bool shoot(Game& game, Unit& unit, const Unit* enemy) {
    // Nobody could read the log of a bigger battle.
    constexpr std::size_t kMostNarrated = 300;
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    const Shot shot = enemy != nullptr ? shot_at(game, unit, unit.stance, unit.aim.weapon, *enemy, enemy->stance)
                                       : shot_at(game, unit, unit.stance, unit.aim.weapon, unit.aim.place);
    const ShotTrace seen = trace_shot(game, shot);
    if (!seen.can_fire) return false;
    for (std::int32_t pellet = 0; pellet < weapon.pellets; ++pellet) {
        const BulletPath path = fire_pellet(game, Shooter::of(unit), shot, seen, pellet);
        if ((pellet == 0 || path.hits(shot.enemy)) && game.world.units.size() <= kMostNarrated)
            report_attack(game, unit, enemy, path);
        // One that falls short frightens those where it falls.
        const bool arrives = (path.end - unit.at).flat_length() + kTileSide * 3 >= distance(unit.place(), shot.to.tile);
        if (pellet == 0)
            suppress_near(
                game, unit,
                arrives ? shot.to.place() : game.place_at(game.world.bounds().clamp(path.end.tile()), path.end.z),
                weapon.suppression);
    }
    people::practise(unit, Skill::shooting, weapon.burst > 1 ? 1 : 3);
    return true;
}

}  // namespace

BulletPath fire_pellet(Game& game, const Shooter& shooter, const Shot& shot, const ShotTrace& seen,
                       std::int32_t pellet) {
    BulletPath path = fly_bullet(game, shot, seen, shooter.dice_key, pellet);
    queue_damage(game, shooter, shot, path);
    emit_shot_events(game, shooter, shot, path);
    return path;
}

bool has_rounds(const Game& game, const Arm& arm) { return game.rules[arm.weapon].rounds == 0 || arm.loaded > 0; }

const Arm* usable_arm(const Game& game, const Unit& unit, Ref<WeaponDef> weapon) {
    const std::span<const Arm> arms = arms_to_hand(game, unit);
    const auto arm = std::find_if(arms.begin(), arms.end(), [&](const Arm& each) { return each.weapon == weapon; });
    return arm != arms.end() && has_rounds(game, *arm) ? &*arm : nullptr;
}

Ref<WeaponDef> weapon_in_hand(const Game& game, const Unit& unit, bool at_hand) {
    Ref<WeaponDef> first;
    for (const Arm& arm : arms_to_hand(game, unit)) {
        const Delivery delivery = game.rules[arm.weapon].delivery;
        if (delivery == Delivery::thrown || !has_rounds(game, arm)) continue;
        if (!at_hand || delivery == Delivery::melee) return arm.weapon;
        if (!first) first = arm.weapon;
    }
    return first;
}

Aim aim_at(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, Id<Unit> enemy, Place place) {
    const bool same = unit.aim.weapon == weapon && unit.aim.enemy == enemy && (enemy || unit.aim.place == place);
    return {weapon, enemy, place, same ? unit.aim.since : game.world.tick};
}

bool is_waiting_to_fire(const Game& game, const Unit& unit) {
    const Unit* enemy = game.world.units.find(unit.aim.enemy);
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    return enemy != nullptr && !enemy->downed && enemy->place() == unit.aim.place &&
           game.world.tick < std::max(unit.ready_at, unit.aim.since + weapon.aim_time) &&
           unit.facing == bearing(unit.place(), unit.aim.place) && is_in_arc(unit, weapon, unit.aim.place);
}

void use_weapon(Game& game, Unit& unit) {
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    const Unit* enemy = game.world.units.find(unit.aim.enemy);
    const bool ready = game.world.tick >= unit.ready_at;
    if ((unit.aim.enemy && (enemy == nullptr || (enemy->downed && !game.rules[unit.kind].mauls))) ||
        (ready && usable_arm(game, unit, unit.aim.weapon) == nullptr)) {
        unit.aim = {};
        return;
    }
    if (enemy != nullptr) unit.aim.place = enemy->place();
    if (unit.aim.place != unit.place()) unit.facing = bearing(unit.place(), unit.aim.place);
    if (!is_in_arc(unit, weapon, unit.aim.place)) {
        // The gun has to be picked up and laid again.
        if (unit.hold.arc_ordered) {
            unit.aim = {};
            return;
        }
        unit.hold.arc = unit.facing;
        unit.hold.moved_at = game.world.tick;
    }
    if (!ready || game.world.tick < std::max(unit.aim.since + weapon.aim_time, unit.hold.moved_at + weapon.setup_time))
        return;
    if (weapon.flies()) {
        if (!launch(game, Shooter::of(unit), unit.aim.weapon, unit.aim.place)) return;
        game.events.emplace_back(event::Launch{unit.id, unit.aim.weapon, unit.at});
    } else if (!shoot(game, unit, enemy)) {
        unit.aim = {};
        return;
    }
    if (weapon.delivery == Delivery::bullet || weapon.delivery == Delivery::lobbed)
        game.pending.muzzle_smoke.push_back({unit.id, weapon.muzzle_smoke});
    ++game.world.colony(unit.side).tally.shots;
    spend_round(game, unit);
    if (weapon.delivery != Delivery::thrown) return;
    // An order to throw is for one throw.
    if (!unit.orders.empty() && unit.orders.front().weapon == unit.aim.weapon) unit.orders.erase(unit.orders.begin());
    unit.aim = {};
}

}  // namespace gabion::combat
