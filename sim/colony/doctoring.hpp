// Dressing wounds, and carrying the downed to a bed.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Whether he is down and bleeding, or down and not in a bed.
[[nodiscard]] bool needs_care(const Context& game, const Unit& patient);

/// For the nearest within `radius` tiles, the bleeding first, or for that one patient. The drafted only dress.
bool start_doctoring(Context& game, Unit& doctor, std::int32_t radius);
bool start_doctoring(Context& game, Unit& doctor, Unit& patient);
bool keep_doctoring(Context& game, Unit& doctor);

/// Moves whoever is on his back along with him.
void bear_patient(Context& game, const Unit& doctor);

}  // namespace gabion::colony
