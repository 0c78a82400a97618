// What changes when there are thousands of units.
//
// In a crowd many eyes see the same things, and one target is much like the next. So from `crowd_size` units on, each
// looks about at fewer of its thoughts, and an advance finds its way a leg at a time. Units think as often as ever, and
// every shot, wound and step follows the same rules.
#pragma once

#include "sim/ai/intent.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::ai {

[[nodiscard]] inline bool is_crowded(const Game& game) {
    return std::cmp_greater_equal(game.world.units.size(), game.tuning().crowd_size);
}

/// How many times less often a soldier in a crowd looks for a better target, or a casualty for help.
[[nodiscard]] inline std::uint32_t review_slowing(const Game& game) { return is_crowded(game) ? 4 : 1; }
/// Whether this is a thought at which a unit in a crowd does not look about: every other one.
[[nodiscard]] inline bool skips_looking(const Game& game, const Unit& unit) {
    return is_crowded(game) && !is_nth_thought(game, unit, 2);
}

}  // namespace gabion::ai
