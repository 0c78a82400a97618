// Dressing wounds, and carrying the downed to a bed.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Whether the unit is down and bleeding, or down and not in a bed.
[[nodiscard]] bool needs_care(const Game& game, const Unit& patient);

/// For the nearest within `radius` tiles, the bleeding first, or for that one patient. The drafted only dress.
bool start_doctoring(Game& game, Unit& doctor, std::int32_t radius);
bool start_doctoring(Game& game, Unit& doctor, Unit& patient);
bool keep_doctoring(Game& game, Unit& doctor);

/// Moves a carried patient along with the carrier.
void bear_patient(Game& game, const Unit& doctor);

}  // namespace gabion::colony
