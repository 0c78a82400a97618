// Looking about for enemies.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

/// The watcher looks at a few nearby units that its side has not just seen, and reports any that it can see.
void spot(Game& game, const Unit& watcher);

}  // namespace gabion::ai
