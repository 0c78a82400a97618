// Digging a tile down to a level, a spadeful at a time.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// The level that the order takes that tile of its rectangle down to.
[[nodiscard]] Level dig_level(const Game& game, const order::Dig& dig, TilePos tile);

}  // namespace gabion::colony
