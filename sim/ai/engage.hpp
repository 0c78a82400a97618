// Choosing whom to fire at, and from what stance.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

/// Takes in the eight tiles around a unit.
constexpr Millimetres kArmsLength = 1500_mm;

/// Aims the unit at that enemy, or ducks, if it is allowed a stance from which it could fire.
bool engage(Game& game, Unit& unit, const Unit& enemy);
/// The same for the best of the nearest enemies in sight within `range`, or for their cover if that is the best shot.
bool engage_any(Game& game, Unit& unit, Millimetres range);

enum class Firing : std::uint8_t { on_sight, blind };
bool engage_tile(Game& game, Unit& unit, Ref<WeaponDef> weapon, Place place, Firing firing = Firing::on_sight);

/// Changing stance takes time in which the unit cannot fire.
void take_stance(const Game& game, Unit& unit, Stance stance, Motive motive);

/// The range of the weapon in the unit's hand.
[[nodiscard]] Millimetres weapon_range(const Game& game, const Unit& unit);

[[nodiscard]] bool has_friend_near(const Game& game, Side side, Place place, Millimetres reach);

}  // namespace gabion::ai
