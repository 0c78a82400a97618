#include "sim/people/spawn.hpp"

#include <ranges>

#include "sim/game/edit.hpp"
#include "sim/people/character.hpp"

namespace gabion::people {
namespace {

Ref<NameDef> unused_name(const Game& game, const Unit& unit) {
    const std::size_t count = game.rules.names.rows.size();
    if (count == 0) return {};
    const auto first =
        static_cast<std::size_t>(game.roll(unit.id.index, Purpose::name).below(std::ssize(game.rules.names.rows)));
    if (game.world.units.size() > count * 8) return Ref<NameDef>::at(first);
    std::vector<bool> taken(count);
    for (const Unit& other : game.world.units) {
        if (other.name) taken[other.name.value] = true;
    }
    // The names of the dead are given again only when no other is left, and those of the longest dead first.
    auto free = static_cast<std::size_t>(std::count(taken.begin(), taken.end(), false));
    for (const DeathRecord& death : std::views::reverse(game.world.deaths)) {
        if (!death.victim.name || free <= 1 || taken[death.victim.name.value]) continue;
        taken[death.victim.name.value] = true;
        --free;
    }
    std::size_t tried = 0;
    while (tried < count && taken[(first + tried) % count]) ++tried;
    return Ref<NameDef>::at((first + tried) % count);
}

}  // namespace

Unit& spawn_unit(Game& game, Ref<UnitDef> kind, Side side, Place place) {
    const UnitDef& def = game.rules[kind];
    Unit& unit = game.world.units.add({});
    unit.kind = kind;
    unit.side = side;
    unit.at = game.on_surface(place);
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
    if (def.has_needs)
        unit.needs = {kOne / 5 + game.roll(unit.id.index, Purpose::character, 16).fraction() / 5,
                      kOne * 3 / 10 + game.roll(unit.id.index, Purpose::character, 17).fraction() / 8};
    ++game.caches.headcount[side.value];
    game.caches.units.insert({unit.id.index, place, side});
    game.caches.count_body(unit, place, 1);
    return unit;
}

}  // namespace gabion::people
