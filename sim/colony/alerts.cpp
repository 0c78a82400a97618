#include "sim/colony/alerts.hpp"

#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/space/character.hpp"
#include "sim/space/knowledge.hpp"

namespace gabion::colony {

std::vector<Worry> worries_of(const Context& game, Side side) {
    const Colony& colony = game.world.colony(side);
    std::vector<Worry> worries;
    std::int32_t mouths = 0;
    const auto worry_over = [&](std::string_view trouble, auto suffers) {
        const Unit* first = nullptr;
        std::int32_t count = 0;
        for (const Unit& unit : game.world.units) {
            if (unit.side == side && suffers(unit) && count++ == 0) first = &unit;
        }
        if (first != nullptr)
            worries.push_back({cat(space::name_of(game, *first),
                                   count == 1 ? " is " : cat(" and ", count - 1, " more are "), trouble),
                               first->tile()});
    };
    worry_over("bleeding to death.", [](const Unit& unit) { return unit.downed && unit.bleeding > 0; });
    worry_over("going hungry.", [&](const Unit& unit) {
        mouths += game.rules[unit.kind].has_needs ? 1 : 0;
        return unit.needs.hunger * 10 > kOne * 9;
    });
    worry_over("low on ammunition.",
               [&](const Unit& unit) { return !unit.downed && ammunition_left(game.rules, unit) <= kOne / 5; });
    worry_over("trapped.", [&](const Unit& unit) {
        const auto& entries = game.world.scenario.entries;
        const auto leads_to = [&](TilePos tile) {
            return game.on_map(tile) && game.routes(unit).connects(unit.tile(), tile);
        };
        return std::none_of(entries.begin(), entries.end(), leads_to) &&
               std::none_of(kAround.begin(), kAround.end(), [&](TilePos step) { return leads_to(colony.home + step); });
    });

    const std::vector<std::int64_t> stock = count_stock(game, side);
    Fixed meals;
    for (const ItemDef& item : game.rules.items.rows)
        meals = meals + item.nourishes * stock[game.rules.items.ref(item).value];
    if (meals * 2 < Fixed::whole(mouths))
        worries.push_back({"Food is running out. Build fields and a kitchen.", colony.home});
    if (const Structure* beacon = game.world.structures.find(colony.beacon)) {
        const StructureDef& def = game.rules[beacon->kind];
        if (!def.fuel.empty() && beacon->due - game.world.tick < def.cycle / 2)
            worries.push_back({cat("The beacon goes out in ", std::max(0, (beacon->due - game.world.tick) / kSecond),
                                   " s without ", lowered(game.rules[def.fuel.front().kind].name), '.'),
                               beacon->tile});
        const bool beset = space::nearest_contact(game, side, beacon->tile, 3) != nullptr;
        if (beset) worries.push_back({"They are at the beacon!", beacon->tile});
        if (beacon->health * 2 < def.health) worries.push_back({"The beacon is badly damaged.", beacon->tile});
    }
    return worries;
}

}  // namespace gabion::colony
