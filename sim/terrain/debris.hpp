// Loose earth and rubble sliding downhill.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// One sweep of wherever it may be moving. It conserves mass exactly.
void settle_debris(Game& game);

/// Heaps debris on the tile, and whatever will not fit on the nearest tiles with room.
void heap_debris(Game& game, TilePos tile, Millimetres depth);

}  // namespace gabion::terrain
