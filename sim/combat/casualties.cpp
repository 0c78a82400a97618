#include "sim/combat/casualties.hpp"

#include "sim/combat/morale.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::combat {
namespace {

/// A downed unit gets up one part in this many of its health above where it fell, so that a scratch does not down it
/// again.
constexpr std::int32_t kRecoveryMarginParts = 8;
/// Whatever the armour, one part in this many of a hit gets through.
constexpr std::int32_t kLeastDamageParts = 5;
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

/// A second of bleeding or of mending.
void update_wounds(Game& game, Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const std::int32_t second = game.world.tick / kSecond;
    const auto comes_round = [&](Tick period) { return second % std::max(1, period / kSecond) == 0; };
    if (unit.bleeding > 0) {
        const auto lost_by = [&](std::int32_t seconds) { return Health{unit.bleeding * seconds / kSecondsPerMinute}; };
        const Health lost = lost_by(second % kSecondsPerMinute + 1) - lost_by(second % kSecondsPerMinute);
        if (lost > Health{}) game.pending.hits.push_back({unit.id, lost});
        if (!unit.downed && comes_round(game.tuning().clotting)) --unit.bleeding;
    } else if (unit.health < def.health && unit.side != kRaiders && unit.needs.hunger < kOne &&
               comes_round(game.tuning().healing * (kOne / comfort(game, unit)))) {
        unit.health += Health{1};

        if (unit.health > downed_health(def) + def.health / kRecoveryMarginParts) unit.downed = false;
    }
}

Health through_armour(const Game& game, const Unit& unit, const Hit& hit, std::uint32_t number) {
    Health damage = hit.damage;
    for (std::uint32_t layer = 0; layer < unit.worn.size() && hit.weapon; ++layer) {
        const ItemDef& armour = game.rules[unit.worn[layer]];
        if (!game.roll(unit.id.index, Purpose::armour, number * kRollsPerHit + layer).under(armour.covers)) continue;
        // It takes twice as much off what cannot pierce at all, and less off what pierces better than a rifle.
        damage -= armour.absorbs * (kOne * 2 / (kOne + game.rules[hit.weapon].pierce));
    }
    return std::max(damage, hit.damage / kLeastDamageParts);
}

void go_down(Game& game, Unit& unit) {
    constexpr std::int32_t kLeastBleeding = 10;
    unit.downed = true;
    unit.routed = false;
    unit.bleeding = std::max(unit.bleeding, kLeastBleeding);
    unit.stance = Stance::prone;
    unit.aim = {};
    unit.orders.clear();
    unit.halt();
    if (unit.name) game.tell(unit.side, unit.place(), notice::UnitDowned{Identity::of(unit)});
}

void die(Game& game, Unit& unit, Id<Unit> killer) {
    game.events.emplace_back(event::Death{unit.id, unit.at, killer});
    if (unit.name) game.tell(unit.side, unit.place(), notice::UnitKilled{Identity::of(unit)});
    ++game.world.colony(unit.side).fallen;
    if (unit.name && unit.side != kRaiders)
        game.world.colony(unit.side).roll.push_back(
            {unit.name, unit.kind, game.world.tick, nights_begun(game.world, game.rules)});
    drop_goods(game, unit.place(), std::exchange(unit.carrying, {}));
    // What raiders carry is mostly past using.
    std::vector<Goods> kit = unit.side == kRaiders ? game.rules[unit.kind].loot : belongings(game.rules, unit);
    for (const Arm& arm : unit.arms) {
        if (const Goods packets = repacked(game.rules, arm); packets.count > 0 && unit.side != kRaiders)
            kit.push_back(packets);
    }
    for (const Goods& goods : kit) add_to_ledger(game, goods, 1);
    game.world.corpses.add({{}, unit.kind, unit.side, unit.place(), unit.facing, std::move(kit)});
    remove_unit(game, unit.id);
}

}  // namespace

void apply_hits(Game& game) {
    if (is_due(game.world.tick, kSecond)) {
        for (Unit& unit : game.world.units) update_wounds(game, unit);
    }
    if (game.pending.hits.empty()) return;

    for (std::uint32_t number = 0; const Hit& hit : game.pending.hits) {
        Unit* unit = game.world.units.find(hit.victim);
        if (unit == nullptr) continue;
        const UnitDef& def = game.rules[unit->kind];
        const Health damage = through_armour(game, *unit, hit, number++);
        unit->health -= damage;
        if (hit.weapon) {
            if (def.downed_at > Fixed{})
                unit->bleeding = std::min(kWorstBleeding, unit->bleeding + game.tuning().bleeding.of(damage.value));
            game.events.emplace_back(event::Wound{unit->id, unit->side, unit->at, hit.author});
        }
        if (unit->health > downed_health(def)) continue;
        if (!unit->downed) shake_morale(game, *unit, std::max(1, game.caches.contacts.strength[unit->side.value]));
        if (unit->health <= Health{})
            die(game, *unit, hit.author);
        else if (!unit->downed)
            go_down(game, *unit);
    }
    game.pending.hits.clear();
}

}  // namespace gabion::combat
