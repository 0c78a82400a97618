// Taking a position. Raiders and the player's soldiers do it in the same way.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// One soldier's part. Heavy weapons fire from where they can. The rest go forward by turns, blind the enemy with
/// smoke, cut the wire, bomb, and close. False once the soldier is on the position and no enemy is known near it.
bool assault(const Game& game, const Unit& unit, Place position, Intent& intent);

/// Throws a grenade at the place if the unit has one, can reach, and has no friend near it.
bool bomb(const Game& game, const Unit& unit, Place place, Intent& intent);

/// Whether it is this unit's turn to move while the others fire.
[[nodiscard]] bool is_turn_to_move(const Game& game, const Unit& unit);

}  // namespace gabion::ai
