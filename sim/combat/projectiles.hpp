// Grenades and shells in flight, by velocity Verlet.
#pragma once

#include "sim/combat/shooter.hpp"
#include "sim/game/game.hpp"

namespace gabion::combat {

/// Whether a true throw from those feet would get most of the way, and burst clear of the thrower.
[[nodiscard]] bool has_clear_arc(const Game& game, Position feet, Ref<WeaponDef> weapon, Place place);
/// Throws or lobs it to land on the tile, give or take the weapon's spread. A throw that would come back on the thrower
/// is held back, and this returns false.
bool launch(Game& game, const Shooter& thrower, Ref<WeaponDef> weapon, Place place);
/// Lets it fall on the tile from above everything.
void drop_from_sky(Game& game, Ref<WeaponDef> weapon, TilePos tile);
/// Moves each one a tick. Those that burst are left among the pending effects.
void fly_projectiles(Game& game);

}  // namespace gabion::combat
