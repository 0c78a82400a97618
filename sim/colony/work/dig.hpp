// Digging a tile down to a level, a spadeful at a time.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// The level that the order takes that tile of its rectangle down to.
[[nodiscard]] Level dig_level(const Game& game, const order::Dig& dig, TilePos tile);
/// Plans it, in place of any other earthwork that the side has planned there.
void plan_dig(Game& game, Side side, TilePos tile, Level level, bool keep_spoil = false);
/// Whether the colony's building plans are short of something that the material yields.
[[nodiscard]] bool yields_wanted_goods(const Game& game, Side side, const MaterialDef& material);

}  // namespace gabion::colony
