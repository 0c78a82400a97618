#include "app/bot/desk.hpp"
#include "sim/colony/kit.hpp"
#include "sim/space/knowledge.hpp"

namespace gabion::bot {

void contest_points(Desk& desk) {
    constexpr Tick kMarch = kSecond * 15;
    const Context& game = desk.game;
    const Scenario& scenario = game.world.scenario;
    if (desk.soldiers.empty()) return;
    const TilePos home = desk.colony.home;
    const TilePos middle = scenario.points.front().tile;
    if (game.world.tick + kMarch < scenario.truce) return entrench(desk, home, front_toward(home, middle), 6);

    // Those who are hurt, empty or worn out are let go home, and stay until they are fit.
    const auto is_fit = [&](const Unit& unit) {
        const Fixed margin = unit.drafted ? Fixed{} : kOne / 5;
        return share(unit.health, game.rules[unit.kind].health) > kOne * 2 / 5 + margin &&
               colony::ammunition_left(game.rules, unit) > margin && unit.needs.hunger + margin < kOne * 9 / 10 &&
               unit.needs.tiredness + margin < kOne && unit.job.errand != Errand::dress &&
               unit.job.errand != Errand::rescue;
    };
    desk.give(order::Draft{
        desk.squad([&](const Unit& unit) { return unit.drafted && !unit.aim && !unit.job && !is_fit(unit); }), false});

    const Squad free = desk.squad([&](const Unit& unit) {
        return is_fit(unit) && unit.orders.empty() && (!unit.drafted || (!unit.aim && !unit.job));
    });
    if (free.empty()) return;
    const TilePos from = game.world.units[free.front()].tile();
    std::int32_t held = 0;
    const SalvagePoint* next = nullptr;
    for (const SalvagePoint& point : scenario.points) {
        const auto cost = [&](const SalvagePoint& each) {
            return distance(from, each.tile) + distance(home, each.tile);
        };
        if (point.holder == desk.side)
            ++held;
        else if (next == nullptr || cost(point) < cost(*next))
            next = &point;
    }
    // With most of the points in hand, it waits in the middle for the others to come.
    const TilePos goal = next == nullptr || 2 * held > std::ssize(scenario.points) ? middle : next->tile;
    Squad sent = free;
    std::erase_if(sent, [&](Id<Unit> id) {
        return game.world.units[id].drafted && steps_between(game.world.units[id].tile(), goal) <= 3;
    });
    desk.give(order::Move{sent, goal, true});
}

}  // namespace gabion::bot
