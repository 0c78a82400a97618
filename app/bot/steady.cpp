#include "app/bot/bot_context.hpp"

namespace gabion::bot {

std::vector<Command> steady_orders(const Game& game, Side side, Denial denial, BotLevel level) {
    if (game.world.colony(side).outcome == Outcome::lost) return {};
    BotContext context{game, side, denial, level};
    for (const Unit& unit : game.world.units) {
        if (unit.side == side && unit.able()) context.soldiers.push_back(&unit);
    }
    if (context.is_settlement()) {
        govern(context);
        keep_homestead(context);
    } else {
        manage_colony(context);
    }
    if (game.world.scenario.points.empty())
        defend(context);
    else
        contest_points(context);
    return std::move(context.orders);
}

}  // namespace gabion::bot
