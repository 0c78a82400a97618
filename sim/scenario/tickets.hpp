// A contest for salvage points: taking them, the tickets that they drain, and the reinforcements that they earn.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// For each side, whether it is still in the game.
using Survivors = std::array<bool, kSideCount>;

/// Runs one second of the contest, and takes out of `survives` the sides that have lost it.
void contest_tickets(Game& game, Survivors& survives);
/// Adds to each colony's history, if that is due or the game has just ended.
void record_standings(World& world);

}  // namespace gabion::scenario
