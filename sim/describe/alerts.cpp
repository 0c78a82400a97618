#include "sim/describe/alerts.hpp"

#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/people/character.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::describe {

std::vector<Alert> alerts_for(const Game& game, Side side) {
    const Colony& colony = game.world.colony(side);
    std::vector<Alert> alerts;
    std::int32_t mouths = 0;
    const auto alert_if = [&](std::string_view trouble, auto suffers) {
        const Unit* first = nullptr;
        std::int32_t count = 0;
        for (const Unit& unit : game.world.units) {
            if (unit.side == side && suffers(unit) && count++ == 0) first = &unit;
        }
        if (first != nullptr)
            alerts.push_back({fmt::format("{}{}{}", people::name_of(game, *first),
                                          count == 1 ? " is " : fmt::format(" and {} more are ", count - 1), trouble),
                              first->tile()});
    };
    alert_if("bleeding to death.", [](const Unit& unit) { return unit.downed && unit.bleeding > 0; });
    alert_if("going hungry.", [&](const Unit& unit) {
        mouths += game.rules[unit.kind].has_needs ? 1 : 0;
        return unit.needs.hunger * 10 > kOne * 9;
    });
    alert_if("low on ammunition.",
             [&](const Unit& unit) { return !unit.downed && colony::ammunition_left(game.rules, unit) <= kOne / 5; });
    alert_if("trapped.", [&](const Unit& unit) {
        const auto& entries = game.world.scenario.entries;
        const auto leads_to = [&](TilePos tile) {
            return game.on_map(tile) && game.routes(unit).connects(unit.place(), on_top(tile));
        };
        return std::none_of(entries.begin(), entries.end(), leads_to) &&
               std::none_of(kAround.begin(), kAround.end(), [&](TilePos step) { return leads_to(colony.home + step); });
    });

    const std::vector<std::int64_t> stock = colony::count_stock(game, side);
    Fixed meals;
    for (const ItemDef& item : game.rules.items.rows)
        meals = meals + item.nourishes * stock[game.rules.items.ref(item).value];
    if (meals * 2 < Fixed::whole(mouths))
        alerts.push_back({"Food is running out. Build fields and a kitchen.", colony.home});
    if (const Structure* beacon = game.world.structures.find(colony.beacon)) {
        const StructureDef& def = game.rules[beacon->kind];
        if (!def.fuel.empty() && beacon->fuelled_until() - game.world.tick < def.cycle / 2)
            alerts.push_back({fmt::format("The beacon goes out in {} s without {}.",
                                          std::max(0, (beacon->fuelled_until() - game.world.tick) / kSecond),
                                          lowered(game.rules[def.fuel.front().kind].name)),
                              beacon->place});
        const bool beset = sight::nearest_contact(game, side, beacon->place, 3) != nullptr;
        if (beset) alerts.push_back({"They are at the beacon!", beacon->place});
        if (beacon->health * 2 < def.health) alerts.push_back({"The beacon is badly damaged.", beacon->place});
    }
    return alerts;
}

}  // namespace gabion::describe
