// What somebody does who is in a vehicle, is going to one, or has been thrown from one.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

/// Decides for a rider. A vehicle follows its driver's orders, or else its driver's judgement.
void ride(Game& game, Unit& rider);
/// False once the unit is aboard, or never can be.
bool go_aboard(Game& game, Unit& unit, Id<Vehicle> id);
/// False once the unit is on its feet again.
bool recover_from_spill(const Game& game, Unit& unit);

}  // namespace gabion::ai
