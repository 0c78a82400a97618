// Levelling each body of water as a whole.
//
// A pool is all the wet places that stand in one another's water, a flooded gallery included. Its rim is the places
// beside it that it could spill onto. Water is taken off its highest places and given to its lowest, but never from
// below its highest bed: so a pool does not drain through a sill that it has fallen to.
//
// Every pool is worked out from the state before any is changed, and the odd millimetres are shared out from a pool's
// middle, so the result has no direction and a mirrored map gives the mirrored result.
#pragma once

#include <span>

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// Levels every pool that reaches into one of the areas.
void level_pools(Game& game, std::span<const TileRect> areas);

}  // namespace gabion::terrain
