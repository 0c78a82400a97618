#include "sim/people/spawn.hpp"

#include <ranges>

#include "sim/game/edit.hpp"
#include "sim/people/character.hpp"

namespace gabion::people {
namespace {

std::vector<Ref<NameDef>> names_in(const Rules& rules, Ref<FactionDef> faction) {
    std::vector<Ref<NameDef>> names;
    for (const NameDef& name : rules.names.rows) {
        if (name.faction == faction) names.push_back(rules.names.ref(name));
    }
    return names;
}

Ref<NameDef> unused_name(const Game& game, const Unit& unit) {
    const std::vector<Ref<NameDef>> names = names_in(game.rules, unit.faction);
    const std::size_t count = names.size();
    if (count == 0) return {};
    const auto first = static_cast<std::size_t>(game.roll(unit.id.index, Purpose::name).below(std::ssize(names)));
    if (game.world.units.size() > count * 8) return names[first];
    std::vector<bool> is_free(game.rules.names.rows.size());
    for (const Ref<NameDef> name : names) is_free[name.value] = true;
    for (const Unit& other : game.world.units) {
        if (other.name) is_free[other.name.value] = false;
    }
    // The names of the dead are given again only when no other is left, and those of the longest dead first.
    auto free = static_cast<std::size_t>(std::count(is_free.begin(), is_free.end(), true));
    for (const DeathRecord& death : std::views::reverse(game.world.deaths)) {
        if (!death.victim.name || free <= 1 || !is_free[death.victim.name.value]) continue;
        is_free[death.victim.name.value] = false;
        --free;
    }
    std::size_t tried = 0;
    while (tried < count && !is_free[names[(first + tried) % count].value]) ++tried;
    return names[(first + tried) % count];
}

}  // namespace

void enlist_as(Game& game, Unit& unit, Ref<UnitDef> kind) {
    unit.kind = kind;
    unit.faction = {};
    unit.name = {};
    unit.name = unused_name(game, unit);
    unit.character = roll_character(game, unit);
    unit.priorities = usual_priorities(game.rules, unit);
    unit.health = std::min(unit.health, game.rules[kind].health);
    unit.drafted = false;
    for (const auto& [weapon, sets] : game.rules[kind].arms) {
        const Ref<ItemDef> item = game.rules[weapon].as_item();
        if (item)
            unit.kit.push_back(item);
        else
            unit.arms.push_back({weapon, 0, 0});
    }
}

void join_faction(const Game& game, Unit& unit, Ref<FactionDef> faction) {
    unit.faction = faction;
    if (const Ref<NameDef> name = faction ? unused_name(game, unit) : Ref<NameDef>{}) unit.name = name;
}

Unit& spawn_unit(Game& game, Ref<UnitDef> kind, Side side, Place place) {
    const UnitDef& def = game.rules[kind];
    Unit& unit = game.world.units.add({});
    unit.kind = kind;
    unit.side = side;
    unit.at = game.on_surface(place);
    unit.storey = place.storey;
    unit.health = def.health;
    if (def.has_name) unit.name = unused_name(game, unit);
    unit.character = roll_character(game, unit);
    unit.hold.moved_at = game.world.tick;
    for (const Goods& goods : def.wears) unit.worn.push_back(goods.kind);
    sort_layers(game.rules, unit);
    for (const auto& [weapon, sets] : def.arms) {
        const bool rationed = side != kRaiders && game.rules[weapon].delivery != Delivery::thrown;
        const std::int32_t rounds =
            (rationed ? game.world.scenario.issue : kOne).of(std::int64_t{game.rules[weapon].rounds} * sets);
        const std::int32_t loaded = std::min(rounds, game.rules[weapon].magazine);
        unit.arms.push_back({weapon, loaded, rounds - loaded});
    }
    for (const Goods& goods : belongings(game.rules, unit)) {
        add_to_ledger(game, goods, 1);
        unit.kit.push_back(goods.kind);
    }
    unit.priorities = usual_priorities(game.rules, unit);
    if (game.has_needs(unit))
        unit.needs = {kOne / 5 + game.roll(unit.id.index, Purpose::character, 16).fraction() / 5,
                      kOne * 3 / 10 + game.roll(unit.id.index, Purpose::character, 17).fraction() / 8};
    ++game.caches.headcount[side.value];
    game.caches.units.insert({unit.id.index, place, side});
    game.caches.count_body(unit, place, 1);
    return unit;
}

}  // namespace gabion::people
