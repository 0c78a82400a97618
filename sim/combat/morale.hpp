// Suppression, morale, rout and rally.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Queues suppression for each of the shooter's enemies near the tile, doubled if it comes from a flank.
void suppress_near(Game& game, const Unit& shooter, Place place, Fixed amount);

/// Shakes the side for one who has just gone down, of the `strength` that it had.
void shake_morale(Game& game, const Unit& casualty, std::int32_t strength);

/// Applies the tick's frights. Once a second, lets nerves calm, appoints commanders, and routs or rallies.
void update_morale(Game& game);

}  // namespace gabion::combat
