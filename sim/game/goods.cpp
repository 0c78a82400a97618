#include "sim/game/goods.hpp"

#include "sim/game/nearby.hpp"

namespace gabion {

void add_to_ledger(Game& game, const Goods& goods, std::int32_t sign) {
    if (goods.kind) game.caches.ledger[goods.kind.value] += std::int64_t{goods.count} * sign;
}

void drop_goods(Game& game, Place tile, const Goods& goods) {
    if (goods.count == 0) return;
    constexpr std::int32_t kFarthestRoll = 8;
    if (!game.caches.tiles.has(tile)) tile = on_top(tile);
    Place place =
        nearest_place(game, tile, kFarthestRoll, [&](Place each) { return game.standable(each); }).value_or(tile);
    const auto is_clear = [&](Place each) {
        return pile_at(game, each, [&](const Pile& pile) { return pile.goods.kind != goods.kind; }) == nullptr;
    };
    if (!is_clear(place)) {
        const auto rolls = [&](Place from, Place to) {
            return game.standable(to) && abs(game.surface(from) - game.surface(to)) <= kTileSide;
        };
        const std::vector<Place> around = flood(game, place, 2, SIZE_MAX, rolls);
        if (const auto clear = std::find_if(around.begin(), around.end(), is_clear); clear != around.end())
            place = *clear;
    }
    const auto has_room = [&](const Pile& pile) {
        return pile.goods.kind == goods.kind && pile.goods.count + goods.count <= kLargestPile;
    };
    if (const Pile* pile = pile_at(game, place, has_room)) {
        game.world.piles[pile->id].goods.count += goods.count;
        return;
    }
    const ChunkIndex::Entry entry{game.world.piles.add({{}, place, goods}).id.index, place, {}};
    game.caches.piles.insert(entry);
    game.caches.stock[goods.kind.value].insert(entry);
}

void make_goods(Game& game, Place place, const Goods& goods) {
    add_to_ledger(game, goods, 1);
    drop_goods(game, place, goods);
}

Goods take_goods(Game& game, Id<Pile> id, std::int32_t most) {
    Pile& pile = game.world.piles[id];
    const Goods taken{pile.goods.kind, std::min(most, pile.goods.count)};
    pile.goods.count -= taken.count;
    if (pile.goods.count == 0) {
        game.caches.piles.erase(id.index, pile.place);
        game.caches.stock[taken.kind.value].erase(id.index, pile.place);
        game.world.piles.remove(id);
    }
    return taken.count > 0 ? taken : Goods{};
}

std::vector<Goods> belongings(const Rules& rules, const Unit& unit) {
    std::vector<Goods> all;
    for (const Arm& arm : unit.arms) {
        const WeaponDef& weapon = rules[arm.weapon];
        if (weapon.item) all.push_back({weapon.item, 1});
        if (weapon.delivery == Delivery::thrown && weapon.ammo && arm.loaded + arm.spare > 0)
            all.push_back({weapon.ammo, arm.loaded + arm.spare});
    }
    for (const Ref<ItemDef> armour : unit.worn) all.push_back({armour, 1});
    if (unit.carrying.kind) all.push_back(unit.carrying);
    return all;
}

Goods repacked(const Rules& rules, const Arm& arm) {
    const WeaponDef& weapon = rules[arm.weapon];
    const std::int32_t packets = std::min(kLargestPile, (arm.loaded + arm.spare) / weapon.rounds_each);
    return weapon.ammo && weapon.delivery != Delivery::thrown && packets > 0 ? Goods{weapon.ammo, packets} : Goods{};
}

std::vector<std::int64_t> count_items(const World& world, const Rules& rules) {
    std::vector<std::int64_t> counts(rules.items.rows.size());
    const auto add = [&](const std::vector<Goods>& list) {
        for (const Goods& goods : list) counts[goods.kind.value] += goods.count;
    };
    for (const Pile& pile : world.piles) counts[pile.goods.kind.value] += pile.goods.count;
    for (const Unit& unit : world.units) add(belongings(rules, unit));
    for (const Plan& plan : world.plans) add(plan.delivered);
    for (const Corpse& corpse : world.corpses) add(corpse.kit);
    for (const Vehicle& vehicle : world.vehicles) {
        for (const Part& part : vehicle.parts) add(part.cargo);
    }
    return counts;
}

bool is_within_bounds(const World& world, Side side, Place place) {
    if (side == kRaiders) return true;
    const std::int32_t own = tiles_squared(world.colony(side).home, place);
    return std::none_of(world.colonies.begin(), world.colonies.end(), [&](const Colony& other) {
        // What a beaten colony leaves is the others' to fetch, for as long as there is a game to fetch it in.
        const bool keeps_goods = other.outcome != Outcome::lost || world.over();
        return other.present && keeps_goods && tiles_squared(other.home, place) < own;
    });
}

}  // namespace gabion
