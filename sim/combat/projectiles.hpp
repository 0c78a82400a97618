// Grenades and shells in flight, by velocity Verlet.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::combat {

/// Throws or lobs it to land on the tile, give or take the weapon's spread.
void launch(Context& game, const Unit& thrower, Ref<WeaponDef> weapon, TilePos tile);
/// Lets it fall on the tile from above everything.
void drop_from_sky(Context& game, Ref<WeaponDef> weapon, TilePos tile);
/// Moves each one a tick. Those that burst are left on the agenda.
void fly_projectiles(Context& game);

}  // namespace gabion::combat
