// Fetching the weapon, armour and grenades that the player chose, and the ammunition for them.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// The weapon that the item is, held or thrown, if it is one.
[[nodiscard]] Ref<WeaponDef> weapon_of(const Rules& rules, Ref<ItemDef> item);
[[nodiscard]] bool is_kit(const Rules& rules, Ref<ItemDef> item);
[[nodiscard]] bool has_on_him(const Rules& rules, const Unit& unit, Ref<ItemDef> item);

/// A chosen weapon displaces the one chosen before, as armour does in its layer. He keeps the old one until he has
/// the new; what he is told to do without, he drops at once.
void choose_kit(Context& game, Unit& unit, Ref<ItemDef> item, bool wanted);

/// The share of its full issue that his gun has left; 1 if it needs none.
[[nodiscard]] Fixed ammunition_left(const Rules& rules, const Unit& unit);

/// Fills his pouches from whatever lies within reach.
void refill_in_place(Context& game, Unit& unit);
bool start_equipping(Context& game, Unit& unit, std::int32_t radius = space::kAnywhere);
void finish_equipping(Context& game, Unit& unit);

}  // namespace gabion::colony
