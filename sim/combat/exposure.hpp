// What a unit's surroundings do to it, second by second: gas, water, rain and fallen earth.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Whether the unit, in its present stance, would breathe gas at the place with nothing to ward it off.
[[nodiscard]] bool is_choking(const Game& game, const Unit& unit, Place place);

/// One second of it, and of the effects that the unit is under. The damage is left among the pending effects.
void endure_surroundings(Game& game, Unit& unit);

}  // namespace gabion::combat
