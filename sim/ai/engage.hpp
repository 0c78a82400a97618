// Choosing whom to fire at, and from what stance.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// Takes in the eight tiles around him.
constexpr Millimetres kArmsLength = 1500_mm;

/// Takes aim at that enemy, or ducks from him, if there is a stance allowed to him from which he could fire.
bool engage(Context& game, Unit& unit, const Unit& enemy);
/// The same for the best of the nearest enemies in sight within `range`, or for their cover if that is his best shot.
bool engage_any(Context& game, Unit& unit, Millimetres range);

enum class Firing : std::uint8_t { on_sight, blind };
bool engage_tile(Context& game, Unit& unit, Ref<WeaponDef> weapon, TilePos tile, Firing firing = Firing::on_sight);

/// Changing stance takes time in which he cannot fire.
void take_stance(const Context& game, Unit& unit, Stance stance, Motive motive);

/// The range of what he has in hand.
[[nodiscard]] Millimetres weapon_range(const Context& game, const Unit& unit);

[[nodiscard]] bool has_friend_near(const Context& game, Side side, TilePos tile, Millimetres reach);

}  // namespace gabion::ai
