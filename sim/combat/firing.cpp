#include "sim/combat/firing.hpp"

#include "sim/combat/explain.hpp"
#include "sim/combat/nerve.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/shot.hpp"
#include "sim/space/character.hpp"
#include "sim/space/goods.hpp"
#include "sim/space/hulls.hpp"
#include "sim/terrain/fire.hpp"

namespace gabion::combat {
namespace {

void spend_round(Context& game, Unit& unit) {
    Vehicle* vehicle = game.world.vehicles.find(unit.vehicle);
    std::vector<Arm>& arms = vehicle != nullptr && space::is_gunner(*vehicle, unit) ? vehicle->arms : unit.arms;
    Arm& arm = *std::find_if(arms.begin(), arms.end(), [&](const Arm& each) { return each.weapon == unit.aim.weapon; });
    const WeaponDef& weapon = game.rules[arm.weapon];
    kick(game, unit, weapon);
    unit.ready_at = game.world.tick + weapon.cycle_time + (unit.hold.burst == 0 ? weapon.pause : Tick{});
    if (weapon.rounds == 0) return;
    if (weapon.delivery == Delivery::thrown && &arms == &unit.arms) space::tally(game, {weapon.ammo, 1}, -1);
    arm.loaded = std::max(0, arm.loaded - 1);
    if (arm.loaded > 0 || arm.spare == 0) return;
    arm.loaded = std::min(arm.spare, weapon.magazine);
    arm.spare -= arm.loaded;
    unit.reloaded_at = game.world.tick + weapon.reload_time;
    unit.ready_at = std::max(unit.ready_at, unit.reloaded_at);
}

void suffer(Context& game, const Unit& unit, const Path& path) {
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    for (const Strike& strike : path.strikes) {
        const Health damage = weapon.damage * strike.energy / kFullEnergy;
        if (strike.body) game.agenda.hits.push_back({strike.body, damage, unit.aim.weapon});
        const MaterialDef& material = game.rules[strike.material];
        // Hacking at a thing does a little of what a blast would.
        const Fixed harm = weapon.delivery == Delivery::melee ? std::max(material.bullet_harm, material.blast_harm / 4)
                                                              : material.bullet_harm;
        if (strike.structure) game.agenda.harm.push_back({strike.structure, damage * harm});
        // A shot that pierces has spent itself on what it went through, and one that does not only marks it.
        if (strike.vehicle)
            game.agenda.dents.push_back(
                {strike.vehicle, strike.mount, strike.fate == Fate::pierced ? damage : damage * harm});
    }
    const TilePos end = path.end.tile();
    if (path.end.x < 0_mm || path.end.y < 0_mm || !game.on_map(end) || within(end, unit.tile(), kTileSide * 2)) return;
    if (game.roll(end, Purpose::ignite, unit.id.index).under(weapon.ignites)) terrain::ignite(game, end);
    if (weapon.blast_radius > 0_mm && !path.strikes.empty() && path.strikes.back().at == path.end)
        game.agenda.blasts.push_back({unit.aim.weapon, path.end, unit.id.index});
}

/// An event for each leg of the bullet's way.
void show(Context& game, const Unit& unit, const Shot& shot, const Path& path, bool narrated) {
    Event leg{.kind = game.rules[shot.weapon].delivery == Delivery::melee ? Event::Kind::blow : Event::Kind::shot,
              .at = {unit.at.x, unit.at.y, shot.from.eye},
              .side = unit.side,
              .unit = unit.id,
              .weapon = shot.weapon,
              .text = narrated ? cat(space::name_of(game, unit), ": ", narrate(game, path)) : ""};
    const auto reach = [&](Position to, Ref<MaterialDef> material) {
        leg.to = to;
        leg.material = material;
        game.events.push_back(
            std::exchange(leg, {.kind = Event::Kind::ricochet, .at = to, .side = unit.side, .weapon = shot.weapon}));
    };
    for (const Strike& strike : path.strikes) {
        reach(strike.at, strike.material);
        leg.glanced = strike.fate == Fate::glanced;
    }
    if (path.strikes.empty() || path.strikes.back().fate != Fate::stopped) reach(path.end, {});
}

/// False if the shot cannot be taken after all.
bool shoot(Context& game, Unit& unit, const Unit* enemy) {
    // Nobody could read the log of a bigger battle.
    constexpr std::size_t kMostNarrated = 300;
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    const Shot shot = enemy != nullptr ? shot_at(game, unit, unit.stance, unit.aim.weapon, *enemy, enemy->stance)
                                       : shot_at(game, unit, unit.stance, unit.aim.weapon, unit.aim.tile);
    const Preview seen = preview(game, shot);
    if (!seen.can_fire) return false;
    for (std::int32_t pellet = 0; pellet < weapon.pellets; ++pellet) {
        const Path path = fly_bullet(game, shot, seen, unit.id.index, pellet);
        suffer(game, unit, path);
        show(game, unit, shot, path,
             (pellet == 0 || path.hits(shot.enemy)) && game.world.units.size() <= kMostNarrated);
        // One that falls short frightens those where it falls.
        const bool arrives = (path.end - unit.at).flat_length() + kTileSide * 3 >= distance(unit.tile(), shot.to.tile);
        if (pellet == 0)
            frighten(game, unit, arrives ? shot.to.tile : game.world.bounds().clamp(path.end.tile()),
                     weapon.suppression);
    }
    space::practise(unit, Skill::shooting, weapon.burst > 1 ? 1 : 3);
    return true;
}

}  // namespace

bool has_rounds(const Context& game, const Arm& arm) { return game.rules[arm.weapon].rounds == 0 || arm.loaded > 0; }

const Arm* usable_arm(const Context& game, const Unit& unit, Ref<WeaponDef> weapon) {
    const std::span<const Arm> arms = space::arms_to_hand(game, unit);
    const auto arm = std::find_if(arms.begin(), arms.end(), [&](const Arm& each) { return each.weapon == weapon; });
    return arm != arms.end() && has_rounds(game, *arm) ? &*arm : nullptr;
}

Ref<WeaponDef> weapon_in_hand(const Context& game, const Unit& unit, bool at_hand) {
    Ref<WeaponDef> first;
    for (const Arm& arm : space::arms_to_hand(game, unit)) {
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
    const bool ready = game.world.tick >= unit.ready_at;
    if ((unit.aim.enemy && (enemy == nullptr || enemy->downed)) ||
        (ready && usable_arm(game, unit, unit.aim.weapon) == nullptr)) {
        unit.aim = {};
        return;
    }
    if (enemy != nullptr) unit.aim.tile = enemy->tile();
    if (unit.aim.tile != unit.tile()) unit.facing = bearing(unit.tile(), unit.aim.tile);
    if (!is_in_arc(unit, weapon, unit.aim.tile)) {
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
        launch(game, unit, unit.aim.weapon, unit.aim.tile);
        game.events.push_back({.kind = Event::Kind::launch,
                               .at = unit.at,
                               .side = unit.side,
                               .unit = unit.id,
                               .weapon = unit.aim.weapon});
    } else if (!shoot(game, unit, enemy)) {
        unit.aim = {};
        return;
    }
    if (weapon.delivery == Delivery::bullet || weapon.delivery == Delivery::lobbed)
        game.agenda.puffs.push_back({unit.id, weapon.muzzle_smoke});
    spend_round(game, unit);
    if (weapon.delivery != Delivery::thrown) return;
    // An order to throw is for one throw.
    if (!unit.orders.empty() && unit.orders.front().weapon == unit.aim.weapon) unit.orders.erase(unit.orders.begin());
    unit.aim = {};
}

}  // namespace gabion::combat
