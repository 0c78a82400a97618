// Breaking a way through: a sapper's trade, and anybody's last resort.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Whether a sapper of that side has anything to break or fill on the tile.
[[nodiscard]] bool can_sap(const Game& game, Side side, Place place);
/// Whether the unit is in the open to that enemy, on ground that it could scrape a hole in.
[[nodiscard]] bool can_dig_in(const Game& game, const Unit& unit, Place enemy);
/// Gives the unit an order to clear the first obstacle on the way to a goal that is cut off. False if there is none.
bool start_breach(const Game& game, const Unit& unit, Place goal, Intent& intent);
/// A hungry colonist who is shut away from the food breaks out. False if he need not, or cannot.
bool break_out(const Game& game, const Unit& unit, Intent& intent);

/// Goes to the work of a `sap`, `breach` or `dig_in` order. False once there is none left.
bool carry_out_sapping(const Game& game, const Unit& unit, const UnitOrder& order, Intent& intent);
/// A second of that work, for a unit that is standing still.
void work_at_sapping(Game& game, Unit& unit, const UnitOrder& order);

}  // namespace gabion::ai
