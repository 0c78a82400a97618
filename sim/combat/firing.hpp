// Using a weapon: aiming time, ammunition, reloading and the shot itself.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::combat {

[[nodiscard]] bool has_rounds(const Context& game, const Arm& arm);
/// His arm of that kind, if he has one that is not used up.
[[nodiscard]] const Arm* usable_arm(const Context& game, const Unit& unit, Ref<WeaponDef> weapon);
/// What he fights with unbidden: the first usable arm that is not thrown, or a blade if the enemy is `at_hand`.
[[nodiscard]] Ref<WeaponDef> weapon_in_hand(const Context& game, const Unit& unit, bool at_hand = false);

/// Keeps the time already spent aiming if the target is the same.
void take_aim(const Context& game, Unit& unit, Ref<WeaponDef> weapon, Id<Unit> enemy, TilePos tile);
/// One tick for a halted unit who has something in his sights. What he hits is left on the agenda.
void use_weapon(Context& game, Unit& unit);

}  // namespace gabion::combat
