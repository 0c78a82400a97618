#include "sim/colony/kit.hpp"

#include "sim/colony/supplies.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

bool is_chosen(const Unit& unit, Ref<ItemDef> item) {
    return std::find(unit.kit.begin(), unit.kit.end(), item) != unit.kit.end();
}

bool is_gun(const Rules& rules, Ref<ItemDef> item) {
    const Ref<WeaponDef> weapon = weapon_of(rules, item);
    return weapon && rules[weapon].item;
}

bool displaces(const Rules& rules, Ref<ItemDef> item, Ref<ItemDef> other) {
    return rules[item].layer != Layer::none ? rules[item].layer == rules[other].layer
                                            : is_gun(rules, item) && is_gun(rules, other);
}

std::int32_t packets_wanted(const Game& game, const Unit& unit, const Arm& arm) {
    const WeaponDef& weapon = game.rules[arm.weapon];
    const bool thrown = weapon.delivery == Delivery::thrown;
    if (!weapon.ammo || weapon.rounds == 0 || (thrown && !is_chosen(unit, weapon.ammo))) return 0;
    const std::int32_t held = arm.loaded + arm.spare;
    return std::max(held == 0 ? 1 : 0,
                    ((thrown ? game.tuning().grenades_carried : weapon.rounds) - held) / weapon.rounds_each);
}

void load(Game& game, Arm& arm, Goods packets) {
    const WeaponDef& weapon = game.rules[arm.weapon];
    if (weapon.delivery != Delivery::thrown) add_to_ledger(game, packets, -1);
    const std::int32_t rounds = arm.loaded + arm.spare + packets.count * weapon.rounds_each;
    if (arm.loaded == 0) arm.loaded = std::min(rounds, weapon.magazine);
    arm.spare = rounds - arm.loaded;
}

template <class Unwanted>
void shed(Game& game, Unit& unit, Unwanted unwanted) {
    std::erase_if(unit.worn, [&](Ref<ItemDef> armour) {
        if (unwanted(armour)) drop_goods(game, unit.place(), {armour, 1});
        return unwanted(armour);
    });
    std::erase_if(unit.arms, [&](const Arm& arm) {
        const WeaponDef& weapon = game.rules[arm.weapon];
        const bool thrown = weapon.delivery == Delivery::thrown;
        const Ref<ItemDef> item = weapon.as_item();
        if (!item || !unwanted(item)) return false;
        drop_goods(game, unit.place(), {item, thrown ? arm.loaded + arm.spare : 1});
        make_goods(game, unit.place(), repacked(game.rules, arm));
        return true;
    });
}

}  // namespace

Ref<WeaponDef> weapon_of(const Rules& rules, Ref<ItemDef> item) {
    for (const WeaponDef& weapon : rules.weapons.rows) {
        if (weapon.as_item() == item) return rules.weapons.ref(weapon);
    }
    return {};
}

bool is_kit(const Rules& rules, Ref<ItemDef> item) {
    return rules[item].layer != Layer::none || weapon_of(rules, item);
}

bool is_equipped_with(const Rules& rules, const Unit& unit, Ref<ItemDef> item) {
    return std::find(unit.worn.begin(), unit.worn.end(), item) != unit.worn.end() ||
           std::any_of(unit.arms.begin(), unit.arms.end(), [&](const Arm& arm) {
               const WeaponDef& weapon = rules[arm.weapon];
               return weapon.as_item() == item && (weapon.delivery != Delivery::thrown || arm.loaded > 0);
           });
}

void choose_kit(Game& game, Unit& unit, Ref<ItemDef> item, bool wanted) {
    std::erase_if(unit.kit,
                  [&](Ref<ItemDef> other) { return other == item || (wanted && displaces(game.rules, item, other)); });
    if (wanted)
        unit.kit.push_back(item);
    else
        shed(game, unit, [&](Ref<ItemDef> other) { return other == item; });
}

Fixed ammunition_left(const Rules& rules, const Unit& unit) {
    for (const Arm& arm : unit.arms) {
        const WeaponDef& weapon = rules[arm.weapon];
        if (weapon.delivery != Delivery::thrown && weapon.rounds > 0)
            return Fixed::ratio(arm.loaded + arm.spare, weapon.rounds);
    }
    return kOne;
}

void refill_in_place(Game& game, Unit& unit) {
    for (Arm& arm : unit.arms) {
        const std::int32_t wanted = packets_wanted(game, unit, arm);
        if (wanted == 0) continue;
        const GoodsFinder reach(game, unit);
        // One at a time, so that the first to the crate does not empty it.
        if (const Pile* pile = reach.nearest(game.rules[arm.weapon].ammo, game.tuning().crate_reach / kTileSide))
            load(game, arm, take_goods(game, pile->id, 1));
    }
}

bool start_equipping(Game& game, Unit& unit, std::int32_t radius) {
    const auto go_for = [&](Ref<ItemDef> item, std::int32_t count) {
        const Pile* pile = count > 0 ? GoodsFinder(game, unit).nearest(item, radius) : nullptr;
        if (pile == nullptr) return false;
        unit.job.personal = PersonalJob::equip;
        fetch(game, unit, *pile, std::min(count, 1 + pile->goods.count / 3));
        return true;
    };
    return std::any_of(unit.kit.begin(), unit.kit.end(),
                       [&](Ref<ItemDef> item) {
                           return is_kit(game.rules, item) && !is_equipped_with(game.rules, unit, item) &&
                                  go_for(item, 1);
                       }) ||
           std::any_of(unit.arms.begin(), unit.arms.end(), [&](const Arm& arm) {
               return go_for(game.rules[arm.weapon].ammo, packets_wanted(game, unit, arm));
           });
}

void finish_equipping(Game& game, Unit& unit) {
    const Goods goods = collect(game, unit, unit.job.count);
    if (!goods.kind) return;
    const auto fed = std::find_if(unit.arms.begin(), unit.arms.end(), [&](const Arm& arm) {
        return game.rules[arm.weapon].ammo == goods.kind && packets_wanted(game, unit, arm) > 0;
    });
    if (fed != unit.arms.end()) return load(game, *fed, goods);
    if (!is_chosen(unit, goods.kind) || !is_kit(game.rules, goods.kind) ||
        is_equipped_with(game.rules, unit, goods.kind))
        return drop_goods(game, unit.place(), goods);

    shed(game, unit, [&](Ref<ItemDef> other) { return displaces(game.rules, goods.kind, other); });
    drop_goods(game, unit.place(), {goods.kind, goods.count - 1});
    if (game.rules[goods.kind].layer != Layer::none) {
        unit.worn.push_back(goods.kind);
        people::sort_layers(game.rules, unit);
    } else if (is_gun(game.rules, goods.kind)) {
        unit.arms.insert(unit.arms.begin(), {weapon_of(game.rules, goods.kind), 0, 0});
    } else {
        unit.arms.push_back({weapon_of(game.rules, goods.kind), 1, 0});
    }
}

}  // namespace gabion::colony
