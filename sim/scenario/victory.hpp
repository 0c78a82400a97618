// Who has won: the last standing, the keepers of a beacon, or whoever has tickets left.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Its beacon stands, and has fuel if it burns any.
[[nodiscard]] bool is_lit(const Game& game, const Colony& colony);

/// Once a second.
void check_victory(Game& game);

[[nodiscard]] inline bool is_time_up(const World& world) {
    return world.scenario.time_limit > 0_ticks && world.tick >= world.scenario.time_limit;
}

}  // namespace gabion::scenario
