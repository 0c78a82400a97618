// What each unit does next.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// What the unit would do now. It changes nothing.
[[nodiscard]] Intent decide(const Game& game, const Unit& unit);

/// Lets this tick's share of the units decide, each once in `think_period`, and then applies what they decided.
void think_units(Game& game, Executor& executor);
/// The same for one unit now, as when it has just been given an order.
void think(Game& game, Unit& unit);

/// A tick of firing or working for everyone who is not on the move.
void act_units(Game& game, Executor& executor);

}  // namespace gabion::ai
