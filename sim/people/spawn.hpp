// Bringing a new person into the game.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::people {

/// Adds a unit of that kind, with a name, a character, arms and ammunition.
Unit& spawn_unit(Game& game, Ref<UnitDef> kind, Side side, Place place);

}  // namespace gabion::people
