// Looking about for enemies.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// The watcher looks at a few nearby units that its side has not just seen, and reports any that it can see.
void spot(const Game& game, const Unit& watcher, Intent& intent);

}  // namespace gabion::ai
