// Armies that meet across the middle of the map, and whose losses are made good.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Puts each in ranks facing the middle, with orders to advance.
void deploy_armies(Game& game);
/// Sends up a few replacements from the rear.
void reinforce_armies(Game& game);

}  // namespace gabion::scenario
