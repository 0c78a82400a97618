// The two ways in which a side learns of another's gallery: by hearing it dug, and by getting into it.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// A colony that has somebody, or a listening post, near enough to the digging gets a rough bearing on it.
void hear_digging(Game& game, TilePos tile, Side digger);
/// Makes known to the side the galleries that open off the place, for a few tiles. False if it knew of all.
bool explore_galleries(Game& game, Place place, Side side);

}  // namespace gabion::colony
