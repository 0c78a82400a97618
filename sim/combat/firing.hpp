// Using a weapon: aiming time, ammunition, reloading and the shot itself.
#pragma once

#include "sim/combat/bullet.hpp"
#include "sim/combat/shooter.hpp"
#include "sim/game/game.hpp"

namespace gabion::combat {

[[nodiscard]] bool has_rounds(const Game& game, const Arm& arm);
/// The unit's arm of that kind, if it has one that is not used up.
[[nodiscard]] const Arm* usable_arm(const Game& game, const Unit& unit, Ref<WeaponDef> weapon);
/// What the unit fights with unbidden: the first usable arm that is not thrown, or a blade if the enemy is `at_hand`.
[[nodiscard]] Ref<WeaponDef> weapon_in_hand(const Game& game, const Unit& unit, bool at_hand = false);

/// Keeps the time already spent aiming if the target is the same.
[[nodiscard]] Aim aim_at(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, Id<Unit> enemy, Place place);
/// Flies one pellet of a shot that can be fired. Its damage is left among the pending effects.
BulletPath fire_pellet(Game& game, const Shooter& shooter, const Shot& shot, const ShotTrace& seen,
                       std::int32_t pellet);

/// The weapon is laid on its enemy and it is too soon to fire, so `use_weapon` need not be called.
[[nodiscard]] bool is_waiting_to_fire(const Game& game, const Unit& unit);
/// One tick for a halted unit that has a target. The damage is left among the pending effects.
void use_weapon(Game& game, Unit& unit);

}  // namespace gabion::combat
