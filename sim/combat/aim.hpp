// How true a shot flies: its spread, which is random, and its recoil, which is a known offset.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Each factor multiplies the weapon's own spread.
struct Steadiness {
    Fixed stance = kOne;
    Fixed skill = kOne;
    Fixed aiming = kOne;
    Fixed movement = kOne;
    Fixed burst = kOne;
    Fixed nerve = kOne;
    /// These two depend on where the target is, and are set by `shot_at`.
    Fixed rest = kOne;
    Fixed height = kOne;

    [[nodiscard]] Fixed product() const { return stance * skill * aiming * movement * burst * nerve * rest * height; }
};

/// For the unit's next shot, at that enemy or at a tile.
[[nodiscard]] Steadiness steadiness_of(const Game& game, const Unit& unit, Stance stance, Ref<WeaponDef> weapon,
                                       Id<Unit> enemy);

struct Offset {
    Fixed across;
    Fixed up;
};
constexpr std::int32_t kAimErrors = 128;
/// The fixed aim errors. Half lie within 1 of the middle, and all within 2.
[[nodiscard]] const std::array<Offset, kAimErrors>& aim_offsets();
/// How many of them lie in that box, edges included.
[[nodiscard]] std::int32_t offsets_between(Offset low, Offset high);

/// Adds a shot's recoil, and counts it in the burst.
void add_recoil(const Game& game, Unit& unit, const WeaponDef& weapon);
/// A tick in which sway settles and recoil springs back.
void settle_aim(const Game& game, Unit& unit);

[[nodiscard]] bool is_in_arc(const Unit& unit, const WeaponDef& weapon, Place place);

}  // namespace gabion::combat
