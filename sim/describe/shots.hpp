// Shots in words, for the cursor and gabion-cli.
#pragma once

#include "sim/combat/bullet.hpp"

namespace gabion::describe {

/// The preview: the chance of aiming true, and then each cause, the one that changes the chance most first.
[[nodiscard]] std::vector<std::string> shot_odds(const Game& game, const combat::Shot& shot,
                                                 const combat::ShotTrace& seen);
/// What a weapon would do in one unit's hands, for setting beside another.
struct WeaponFigures {
    std::int32_t shots_a_minute = 0;
    /// Against a standing man in the open, at `kNearComparison` and `kFarComparison`. None if that is out of range.
    std::optional<Fixed> near_chance;
    std::optional<Fixed> far_chance;
};

constexpr Millimetres kNearComparison = 8000_mm;
constexpr Millimetres kFarComparison = 24'000_mm;

[[nodiscard]] WeaponFigures figures_of(const Game& game, const Unit& unit, Ref<WeaponDef> weapon);

/// A chance as a percentage with up to two decimals.
[[nodiscard]] std::string percent(Fixed chance);

}  // namespace gabion::describe
