#include "app/bot/bot_context.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/kit.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::bot {

void contest_points(BotContext& context) {
    constexpr Tick kMarch = kSecond * 15;
    const Game& game = context.game;
    const Scenario& scenario = game.world.scenario;
    if (context.soldiers.empty()) return;
    const TilePos home = context.colony.home;
    const TilePos middle = scenario.points.front().place;
    if (game.world.tick + kMarch < scenario.truce) return entrench(context, home, front_toward(home, middle), 6);

    // Those who are hurt, empty or worn out are let go home, and stay until they are fit.
    const auto is_fit = [&](const Unit& unit) {
        const Fixed margin = unit.drafted ? Fixed{} : kOne / 5;
        return share(unit.health, game.rules[unit.kind].health) > kOne * 2 / 5 + margin &&
               colony::ammunition_left(game.rules, unit) > margin && unit.needs.hunger + margin < kOne * 9 / 10 &&
               unit.needs.tiredness + margin < kOne && unit.job.personal != PersonalJob::dress &&
               unit.job.personal != PersonalJob::rescue;
    };
    context.give(order::Draft{
        context.squad([&](const Unit& unit) { return unit.drafted && !unit.aim && !unit.job && !is_fit(unit); }),
        false});

    const Squad free = context.squad([&](const Unit& unit) {
        return is_fit(unit) && unit.orders.empty() && (!unit.drafted || (!unit.aim && !unit.job));
    });
    if (free.empty()) return;
    const TilePos from = game.world.units[free.front()].tile();
    std::int32_t held = 0;
    const SalvagePoint* next = nullptr;
    for (const SalvagePoint& point : scenario.points) {
        const auto cost = [&](const SalvagePoint& each) {
            return distance(from, each.place) + distance(home, each.place);
        };
        if (point.holder.colony() == context.side)
            ++held;
        else if (next == nullptr || cost(point) < cost(*next))
            next = &point;
    }
    // With most of the points in hand, it waits in the middle for the others to come.
    const TilePos goal = next == nullptr || 2 * held > std::ssize(scenario.points) ? middle : next->place.tile();
    Squad sent = free;
    std::erase_if(sent, [&](Id<Unit> id) {
        return game.world.units[id].drafted && steps_between(game.world.units[id].tile(), goal) <= 3;
    });
    context.give(order::Move{sent, on_top(goal), true});
}

}  // namespace gabion::bot
