// Fetching the weapon, armour and grenades that the player chose, and the ammunition for them.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// The weapon that the item is, held or thrown, if it is one.
[[nodiscard]] Ref<WeaponDef> weapon_of(const Rules& rules, Ref<ItemDef> item);
[[nodiscard]] bool is_kit(const Rules& rules, Ref<ItemDef> item);
[[nodiscard]] bool is_equipped_with(const Rules& rules, const Unit& unit, Ref<ItemDef> item);

/// A chosen weapon displaces the one chosen before, as armour does in its layer. The unit keeps the old one until it
/// has the new. What it is told to do without, it drops at once.
void choose_kit(Game& game, Unit& unit, Ref<ItemDef> item, bool wanted);

/// A trip for the first thing that the unit lacks, kit before ammunition.
[[nodiscard]] std::optional<JobChoice> choose_equipment(const Game& game, const Unit& unit,
                                                        std::int32_t radius = kAnywhere);
void finish_equipping(Game& game, Unit& unit);

}  // namespace gabion::colony
