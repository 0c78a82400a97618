// Broken parts, spilt cargo, explosions and wrecks.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::vehicles {

/// Applies the tick's dents, and burns whatever stands in a fire.
void apply_damage(Game& game);

}  // namespace gabion::vehicles
