// Choosing whom to fire at, and from what stance.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// Takes aim at that enemy, if there is a stance allowed to him from which he can fire.
bool engage(Context& game, Unit& unit, const Unit& enemy);
/// Takes aim at the best of the nearest enemies no farther off than `range`.
bool engage_any(Context& game, Unit& unit, Millimetres range);
/// Takes aim at a tile.
bool engage_tile(Context& game, Unit& unit, Ref<WeaponDef> weapon, TilePos tile);

/// Changing stance takes time in which he cannot fire.
void take_stance(const Context& game, Unit& unit, Stance stance);

}  // namespace gabion::ai
