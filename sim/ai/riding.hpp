// What somebody does who is in a vehicle, is going to one, or has been thrown from one.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Decides for a rider. A vehicle follows its driver's orders, or else its driver's judgement.
void ride(const Game& game, const Unit& rider, Intent& intent);
/// False if the unit never can be aboard.
bool go_aboard(const Game& game, const Unit& unit, Id<Vehicle> id, Intent& intent);
/// False once the unit is on its feet again.
bool recover_from_spill(const Game& game, const Unit& unit, Intent& intent);

}  // namespace gabion::ai
