// What somebody does who is in a vehicle, is going to one, or has been thrown from one.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// A vehicle does as its driver is told, and as he sees fit.
void ride(Context& game, Unit& rider);
/// False once he is aboard, or never can be.
bool go_aboard(Context& game, Unit& unit, Id<Vehicle> id);
/// False once he is on his feet again.
bool pick_himself_up(const Context& game, Unit& unit);

}  // namespace gabion::ai
