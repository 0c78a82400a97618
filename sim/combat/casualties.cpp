#include "sim/combat/casualties.hpp"

#include "sim/combat/nerve.hpp"
#include "sim/space/character.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/sky.hpp"

namespace gabion::combat {
namespace {

Health downed_health(const UnitDef& def) { return def.health * def.downed_at; }

/// A bed mends somebody who lies in it by the square of how well it rests him.
Fixed comfort(const Context& game, const Unit& unit) {
    Fixed rest = kOne;
    for (const Slot slot : kSlots) {
        if (const Structure* bed = game.piece(unit.tile(), slot); bed != nullptr && unit.stance == Stance::prone)
            rest = std::max(rest, game.rules[bed->kind].rest);
    }
    return rest * rest;
}

/// A second of bleeding or of mending.
void run_wounds(Context& game, Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const std::int32_t second = game.world.tick / kSecond;
    const auto comes_round = [&](Tick period) { return second % std::max(1, period / kSecond) == 0; };
    if (unit.bleeding > 0) {
        const Health lost{unit.bleeding * (second % 60 + 1) / 60 - unit.bleeding * (second % 60) / 60};
        if (lost > Health{}) game.agenda.hits.push_back({unit.id, lost});
        if (!unit.downed && comes_round(game.tuning().clotting)) --unit.bleeding;
    } else if (unit.health < def.health && unit.side != kRaiders && unit.needs.hunger < kOne &&
               comes_round(game.tuning().healing * (kOne / comfort(game, unit)))) {
        unit.health += Health{1};
        // He needs a margin, or the next scratch would have him down again.
        if (unit.health > downed_health(def) + def.health / 8) unit.downed = false;
    }
}

Health through_armour(const Context& game, const Unit& unit, const Hit& hit, std::uint32_t number) {
    Health damage = hit.damage;
    for (std::uint32_t layer = 0; layer < unit.worn.size() && hit.weapon; ++layer) {
        const ItemDef& armour = game.rules[unit.worn[layer]];
        if (!game.roll(unit.id.index, Purpose::armour, number * 8 + layer).under(armour.covers)) continue;
        // It takes twice as much off what cannot pierce at all, and less off what pierces better than a rifle.
        damage -= armour.absorbs * (kOne * 2 / (kOne + game.rules[hit.weapon].pierce));
    }
    return std::max(damage, hit.damage / 5);
}

void go_down(Context& game, Unit& unit) {
    constexpr std::int32_t kLeastBleeding = 10;
    unit.downed = true;
    unit.routed = false;
    unit.bleeding = std::max(unit.bleeding, kLeastBleeding);
    unit.stance = Stance::prone;
    unit.aim = {};
    unit.orders.clear();
    unit.halt();
    if (unit.name) game.announce(unit.side, unit.tile(), space::name_of(game, unit) + " is down and bleeding.");
}

void die(Context& game, Unit& unit) {
    game.events.push_back({.kind = Event::Kind::death, .at = unit.at, .side = unit.side, .unit = unit.id});
    if (unit.name) game.announce(unit.side, unit.tile(), space::name_of(game, unit) + " has fallen.");
    ++game.world.colony(unit.side).fallen;
    if (unit.name && unit.side != kRaiders)
        game.world.colony(unit.side).roll.push_back(
            {unit.name, unit.kind, game.world.tick, space::nights_begun(game.world, game.rules)});
    space::drop_goods(game, unit.tile(), std::exchange(unit.carrying, {}));
    // What raiders carry is mostly past using.
    std::vector<Goods> kit = unit.side == kRaiders ? game.rules[unit.kind].loot : space::belongings(game.rules, unit);
    for (const Arm& arm : unit.arms) {
        if (const Goods packets = space::repacked(game.rules, arm); packets.count > 0 && unit.side != kRaiders)
            kit.push_back(packets);
    }
    for (const Goods& goods : kit) space::tally(game, goods, 1);
    game.world.corpses.add({{}, unit.kind, unit.side, unit.tile(), unit.facing, std::move(kit)});
    space::remove_unit(game, unit.id);
}

}  // namespace

void take_casualties(Context& game) {
    if (is_due(game.world.tick, kSecond)) {
        for (Unit& unit : game.world.units) run_wounds(game, unit);
    }
    if (game.agenda.hits.empty()) return;

    for (std::uint32_t number = 0; const Hit& hit : game.agenda.hits) {
        Unit* unit = game.world.units.find(hit.victim);
        if (unit == nullptr) continue;
        const UnitDef& def = game.rules[unit->kind];
        const Health damage = through_armour(game, *unit, hit, number++);
        unit->health -= damage;
        if (hit.weapon) {
            if (def.downed_at > Fixed{})
                unit->bleeding = std::min(kWorstBleeding, unit->bleeding + game.tuning().bleeding.of(damage.value));
            game.events.push_back({.kind = Event::Kind::wound, .at = unit->at, .side = unit->side, .unit = unit->id});
        }
        if (unit->health > downed_health(def)) continue;
        if (!unit->downed) mourn(game, *unit, std::max(1, game.caches.contacts.strength[unit->side.value]));
        if (unit->health <= Health{})
            die(game, *unit);
        else if (!unit->downed)
            go_down(game, *unit);
    }
    game.agenda.hits.clear();
}

}  // namespace gabion::combat
