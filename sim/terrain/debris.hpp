// Loose earth and rubble sliding downhill.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::terrain {

/// One sweep of the whole map. It conserves mass exactly.
void settle_debris(Context& game);

/// Heaps debris on the tile, and whatever will not fit on the nearest tiles with room.
void heap_debris(Context& game, TilePos tile, Millimetres depth);

}  // namespace gabion::terrain
