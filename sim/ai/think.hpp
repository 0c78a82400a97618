// What each unit does next.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

/// Lets this tick's share of the units decide; each does once in `think_period`.
void think_units(Game& game);
/// Lets one unit decide now, as when it has just been given an order.
void think(Game& game, Unit& unit);
/// A tick of firing or working for everyone who is not on the move.
void act_units(Game& game);

}  // namespace gabion::ai
