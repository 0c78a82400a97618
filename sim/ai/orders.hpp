// Carrying out a soldier's queue of orders, on foot.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Acts on the first order that is not over. One that cannot be done is given up, with its reason. False if none is
/// left.
bool follow_orders(const Game& game, const Unit& unit, Intent& intent);

}  // namespace gabion::ai
