#include "app/bot/desk.hpp"

namespace gabion::bot {

std::vector<Command> steady_orders(const Context& game, Side side, Denial denial) {
    Desk desk{game, side, denial};
    for (const Unit& unit : game.world.units) {
        if (unit.side == side && unit.able()) desk.soldiers.push_back(&unit);
    }
    keep_house(desk);
    if (game.world.scenario.points.empty())
        defend(desk);
    else
        contest_points(desk);
    return std::move(desk.orders);
}

}  // namespace gabion::bot
