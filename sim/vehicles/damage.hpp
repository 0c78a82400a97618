// Broken parts, spilt cargo, explosions and wrecks.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::vehicles {

/// Applies the tick's dents, and burns whatever stands in a fire.
void settle_damage(Context& game);

}  // namespace gabion::vehicles
