// The usual ways of winning, as triggers, and what those ask about.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Adds the triggers and the rules that the scenario's `victory` stands for. Call it once, when the sides are known.
void expand_victory(World& world);
/// The part of that which is for one side.
void add_endings(World& world, Side side);

/// Its beacon stands, and has fuel if it burns any.
[[nodiscard]] bool is_lit(const Game& game, const Colony& colony);
/// An ally with no beacon of its own shares the first side's.
[[nodiscard]] bool keeps_a_beacon(const Game& game, Side side);
/// The dawn after the last wave has come, in a game that is not being played on.
[[nodiscard]] bool are_nights_over(const Scenario& scenario);

[[nodiscard]] inline bool is_time_up(const World& world) {
    return world.scenario.time_limit > 0_ticks && world.tick >= world.scenario.time_limit;
}

}  // namespace gabion::scenario
