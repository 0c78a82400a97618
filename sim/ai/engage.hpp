// Choosing whom to fire at, and from what stance.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Takes in the eight tiles around a unit.
constexpr Millimetres kArmsLength = 1500_mm;

/// Aims the unit at that enemy, or ducks, if it is allowed a stance from which it could fire.
bool engage(const Game& game, const Unit& unit, const Unit& enemy, Intent& intent);
/// The same for the best of the nearest enemies in sight within `range`, or for their cover if that is the best shot.
bool engage_any(const Game& game, const Unit& unit, Millimetres range, Intent& intent);

enum class Firing : std::uint8_t { on_sight, blind };
bool engage_tile(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, Place place, Firing firing, Intent& intent);

/// Whether, from there, the weapon would reach the place in an arc and not come back on the unit.
[[nodiscard]] bool can_lob(const Game& game, Place from, Ref<WeaponDef> weapon, Place place);
/// Whether the weapon does more to a wall than hands and tools would.
[[nodiscard]] inline bool is_heavy(const Game& game, Ref<WeaponDef> weapon) {
    return weapon && (game.rules[weapon].blast_radius > 0_mm || game.rules[weapon].ignores_cover);
}
/// The range of the weapon in the unit's hand.
[[nodiscard]] Millimetres weapon_range(const Game& game, const Unit& unit);
[[nodiscard]] bool has_friend_near(const Game& game, Side side, Place place, Millimetres reach);

}  // namespace gabion::ai
