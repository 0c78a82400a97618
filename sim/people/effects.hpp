// The effects that a unit is under: how it comes by them, what they amount to, and how they end.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::people {

[[nodiscard]] bool is_warded(const Game& game, const Unit& unit, Ref<EffectDef> effect);
/// Whether any effect of that exposure could take hold of the unit.
[[nodiscard]] bool is_open_to(const Game& game, const Unit& unit, Exposure exposure);

/// Starts the effect, or starts its time again, unless the unit is warded.
void afflict(const Game& game, Unit& unit, Ref<EffectDef> effect);
/// The same, each by its chance, for all that the exposure brings on.
void expose(const Game& game, Unit& unit, Exposure exposure);
/// Ends those whose time is up.
void expire_effects(const Game& game, Unit& unit);
/// Ends those that the item cures. False if there were none.
bool cure(const Game& game, Unit& unit, Ref<ItemDef> item);

/// The product of one column over the unit's effects.
[[nodiscard]] inline Fixed by_effects(const Game& game, const Unit& unit, Fixed EffectDef::* column) {
    Fixed product = kOne;
    if (!unit.is_afflicted) return product;
    for (const Affliction& affliction : unit.effects)
        product = std::clamp(product * game.rules[affliction.effect].*column, kOne / 20, kOne * 8);
    return product;
}

}  // namespace gabion::people
