// Bringing a new person into the game.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::people {

/// Adds a unit of that kind, with a name, a character, arms and ammunition.
Unit& spawn_unit(Game& game, Ref<UnitDef> kind, Side side, Place place);
/// Makes an unarmed unit a colonist of that kind, with a new name and character. It has to fetch its weapons.
void enlist_as(Game& game, Unit& unit, Ref<UnitDef> kind);

/// Gives the unit the faction's colours and doctrine, and one of its names if it has any.
void join_faction(const Game& game, Unit& unit, Ref<FactionDef> faction);

}  // namespace gabion::people
