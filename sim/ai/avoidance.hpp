// Keeping out of harm's way, and out of one another's.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Gets out of flames, deep water or gas, from under a creaking ceiling, or away from a lit grenade.
/// False if the unit is in no such danger, or has nowhere to go.
bool flee_hazard(const Game& game, const Unit& unit, Intent& intent);
/// Asks for a new route if a fire or a parked vehicle is now on the next stretch of this one.
void watch_route(const Game& game, const Unit& unit, Intent& intent);
/// Has the last word on a unit that means to stand still: it steps aside if the place is somebody else's.
void make_room(const Game& game, const Unit& unit, Intent& intent);

}  // namespace gabion::ai
