// What a burst does to the ground. The earth that it moves all comes down again as debris.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// Carves a bowl as deep as the weapon and the ground allow, and shakes earth off the raw trench walls nearby.
void carve_crater(Game& game, const Blast& blast);

}  // namespace gabion::terrain
