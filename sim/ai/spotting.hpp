// Looking about for enemies.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// He looks at a few of those near him whom his side has not just seen, and tells the side of any that he can see.
void spot(Context& game, const Unit& watcher);

}  // namespace gabion::ai
