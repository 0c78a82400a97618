#include "sim/colony/kit.hpp"

#include "sim/colony/ammunition.hpp"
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

std::optional<JobChoice> choose_equipment(const Game& game, const Unit& unit, std::int32_t radius) {
    const GoodsFinder finder(game, unit);
    const Job job{.personal = PersonalJob::equip};
    for (const Ref<ItemDef> item : unit.kit) {
        const bool is_lacking = is_kit(game.rules, item) && !is_equipped_with(game.rules, unit, item);
        if (const Pile* pile = is_lacking ? finder.nearest(item, radius) : nullptr)
            return fetching(game, unit, job, *pile, 1);
    }
    for (const Arm& arm : unit.arms) {
        const Pile* pile =
            packets_wanted(game, unit, arm) > 0 ? finder.nearest(game.rules[arm.weapon].ammo, radius) : nullptr;
        const std::int32_t allowed = pile != nullptr ? packets_allowed(game, unit, arm) : 0;
        if (allowed > 0) return fetching(game, unit, job, *pile, std::min(allowed, 1 + pile->goods.count / 3));
    }
    return std::nullopt;
}

void finish_equipping(Game& game, Unit& unit) {
    const Goods goods = collect(game, unit, unit.job.count);
    if (!goods.kind) return;
    const auto fed = std::find_if(unit.arms.begin(), unit.arms.end(), [&](const Arm& arm) {
        return game.rules[arm.weapon].ammo == goods.kind && packets_wanted(game, unit, arm) > 0;
    });
    if (fed != unit.arms.end()) return load_packets(game, *fed, goods);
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
