#include "sim/combat/casualties.hpp"

#include "sim/combat/exposure.hpp"
#include "sim/combat/morale.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::combat {
namespace {

/// Keeps the armour rolls of one hit apart from those of the next.
constexpr std::uint32_t kRollsPerHit = 8;
constexpr std::int32_t kSecondsPerMinute = 60;

Health downed_health(const UnitDef& def) { return def.health * def.downed_at; }

/// A bed speeds the healing of whoever lies in it by the square of its rest factor.
Fixed comfort(const Game& game, const Unit& unit) {
    Fixed rest = kOne;
    for (const Slot slot : kSlots) {
        if (const Structure* bed = game.piece(unit.place(), slot); bed != nullptr && unit.stance == Stance::prone)
            rest = std::max(rest, game.rules[bed->kind].rest);
    }
    return rest * rest;
}

void bleed(Game& game, Unit& unit, std::int32_t second) {
    const auto lost_by = [&](std::int32_t seconds) { return Health{unit.bleeding * seconds / kSecondsPerMinute}; };
    const Health lost = lost_by(second % kSecondsPerMinute + 1) - lost_by(second % kSecondsPerMinute);
    Cause cause = unit.last_wound;
    cause.bled = true;
    if (lost > Health{}) game.pending.hits.push_back({unit.id, lost, cause});
    if (!unit.downed && second % std::max(1, game.tuning().clotting / kSecond) == 0) --unit.bleeding;
}

void mend(const Game& game, Unit& unit, std::int32_t second) {
    const Tuning& tuning = game.tuning();
    const UnitDef& def = game.rules[unit.kind];
    const bool is_only_starved = unit.last_wound.is_gradual();
    if (unit.injury == Injury::light && unit.health < def.health * tuning.grave_wound && !is_only_starved)
        unit.injury = Injury::grave;
    if (unit.bleeding > 0 || unit.needs.hunger == kOne) return;
    const Health standing = downed_health(def) + def.health * tuning.recovery_margin;
    const Health most =
        unit.injury == Injury::grave ? std::max(def.health * tuning.untreated, standing + Health{1}) : def.health;
    const Tick period =
        (unit.injury == Injury::light ? tuning.healing : tuning.grave_healing) * (kOne / comfort(game, unit));
    if (unit.health < most && second % std::max(1, period / kSecond) == 0) unit.health += Health{1};
    if (unit.health > standing && !unit.is_buried) unit.downed = false;
    if (unit.health >= def.health) unit.injury = Injury::light;
}

/// A second of bleeding or of mending.
void update_wounds(Game& game, Unit& unit) {
    const std::int32_t second = game.world.tick / kSecond;
    const bool is_hurt = unit.health < game.rules[unit.kind].health || unit.downed || unit.injury != Injury::light;
    if (is_hurt && unit.side != kRaiders) mend(game, unit, second);
    if (unit.bleeding > 0) bleed(game, unit, second);
    endure_surroundings(game, unit);
}

/// A body that nobody has buried goes in time, and leaves its kit.
void clear_corpses(Game& game) {
    for (const Corpse& corpse : game.world.corpses) {
        if (game.world.tick < corpse.fell + game.tuning().rot_time) continue;
        for (const Goods& goods : corpse.kit) drop_goods(game, corpse.place, goods);
        game.world.corpses.remove(corpse.id);
    }
}

Health through_armour(const Game& game, const Unit& unit, const Hit& hit, std::uint32_t number) {
    Health damage = hit.damage;
    for (std::uint32_t layer = 0; layer < unit.worn.size() && hit.cause.is_blow(); ++layer) {
        const ItemDef& armour = game.rules[unit.worn[layer]];
        if (!game.roll(unit.id.index, Purpose::armour, number * kRollsPerHit + layer).under(armour.covers)) continue;
        // It takes twice as much off what cannot pierce at all, and less off what pierces better than a rifle.
        damage -= armour.absorbs * (kOne * 2 / (kOne + game.rules[hit.cause.weapon].pierce));
    }
    return std::max(damage, hit.damage * game.tuning().least_damage);
}

void go_down(Game& game, Unit& unit, const Cause& cause) {
    unit.downed = true;
    unit.routed = false;
    const bool is_wounded = !cause.is_gradual() || cause.harm == Harm::hunger;
    if (is_wounded) unit.bleeding = std::max(unit.bleeding, game.tuning().least_bleeding);
    if (unit.name && cause.weapon) people::expose(game, unit, Exposure::wound);
    unit.stance = Stance::prone;
    unit.aim = {};
    unit.orders.clear();
    unit.halt();
    if (unit.is_colonist() && !unit.is_buried)
        game.tell(unit.side, unit.place(), notice::UnitDowned{unit.identity(), cause});
}

void record_death(Game& game, const Unit& unit, const Cause& cause) {
    World& world = game.world;
    game.events.emplace_back(event::Death{unit.identity(), unit.at, cause});
    if (unit.is_colonist()) game.tell(unit.side, unit.place(), notice::UnitKilled{unit.identity(), cause});
    people::mourn(game, unit, cause);
    if (Life* killer = world.settlement.life_of(cause.author.id); killer != nullptr && unit.side == kRaiders)
        ++killer->deeds.kills;
    Colony& colony = world.colony(unit.side);
    ++colony.fallen;
    ++colony.tally.deaths;
    if (cause.author && game.hostile(cause.author.side, unit.side)) {
        ++world.colony(cause.author.side).tally.enemies_killed;
        ++world.colony(cause.author.side).enemies_killed;
    }
    if (unit.name && unit.side != kRaiders && !world.settlement.captive(unit.id))
        colony.roll.push_back({unit.name, unit.kind, world.tick, nights_begun(world, game.rules), cause});
    if (world.deaths.size() >= kMostDeathRecords)
        world.deaths.erase(world.deaths.begin(), world.deaths.end() - kMostDeathRecords / 2);
    world.deaths.push_back({world.tick, unit.identity(), cause});
}

void record_wound(Game& game, Unit& unit, Health damage, const Cause& cause) {
    if (cause.bled || damage == Health{}) return;
    // What is gradual is no wound, and does not take the place of one that is still bleeding.
    if (!cause.is_gradual() || unit.bleeding == 0) unit.last_wound = cause;
    if (cause.is_gradual()) return;
    if (cause.harm == Harm::fire) people::expose(game, unit, Exposure::fire);
    if (cause.weapon && game.rules[cause.weapon].inflicts)
        people::afflict(game, unit, game.rules[cause.weapon].inflicts);
    game.events.emplace_back(event::Wound{unit.identity(), unit.at, damage, cause});
    if (!cause.is_blow()) return;
    if (game.rules[unit.kind].downed_at > Fixed{})
        unit.bleeding = std::min(kWorstBleeding, unit.bleeding + game.tuning().bleeding.of(damage.value));
    if (unit.health < game.rules[unit.kind].health * game.tuning().grave_wound) unit.injury = Injury::grave;
    ++game.world.colony(unit.side).tally.wounds;
    if (cause.author && cause.author.side != unit.side) ++game.world.colony(cause.author.side).tally.hits;
}

void die(Game& game, Unit& unit, const Cause& cause) {
    record_death(game, unit, cause);
    drop_goods(game, unit.place(), std::exchange(unit.carrying, {}));
    // What raiders carry is mostly past using.
    std::vector<Goods> kit = unit.side == kRaiders ? game.rules[unit.kind].loot : belongings(game.rules, unit);
    for (const Arm& arm : unit.arms) {
        if (const Goods packets = repacked(game.rules, arm); packets.count > 0 && unit.side != kRaiders)
            kit.push_back(packets);
    }
    for (const Goods& goods : kit) add_to_ledger(game, goods, 1);
    game.world.corpses.add(
        {{}, unit.kind, unit.side, unit.place(), unit.facing, std::move(kit), game.world.tick, unit.faction});
    remove_unit(game, unit.id);
}

}  // namespace

void apply_hits(Game& game) {
    if (is_due(game.world.tick, kSecond)) {
        for (Unit& unit : game.world.units) update_wounds(game, unit);
        clear_corpses(game);
    }
    if (game.pending.hits.empty()) return;

    for (std::uint32_t number = 0; const Hit& hit : game.pending.hits) {
        Unit* unit = game.world.units.find(hit.victim);
        if (unit == nullptr) continue;
        const UnitDef& def = game.rules[unit->kind];
        const Health damage = through_armour(game, *unit, hit, number++);
        unit->health -= damage;
        record_wound(game, *unit, damage, hit.cause);
        if (unit->health > downed_health(def) && !unit->is_buried) continue;
        if (!unit->downed) shake_morale(game, *unit, std::max(1, game.caches.contacts.strength[unit->side.value]));
        if (unit->health <= Health{})
            die(game, *unit, hit.cause);
        else if (!unit->downed)
            go_down(game, *unit, hit.cause);
    }
    game.pending.hits.clear();
}

}  // namespace gabion::combat
