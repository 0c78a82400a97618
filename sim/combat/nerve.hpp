// Suppression, morale, rout and rally.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::combat {

/// Leaves a fright on the agenda for each of the shooter's enemies near the tile, doubled if it comes from a flank.
void frighten(Context& game, const Unit& shooter, TilePos tile, Fixed amount);

/// Shakes the side for one who has just gone down, of the `strength` that it had.
void mourn(Context& game, const Unit& casualty, std::int32_t strength);

/// Applies the tick's frights. Once a second, lets nerves calm, appoints commanders, and routs or rallies.
void try_nerves(Context& game);

}  // namespace gabion::combat
