// A game of nights: raiders withdraw at dawn, and each dawn brings a forecast and a choice.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

void advance_nights(Game& game);

/// The side has lost men, and has few left on their feet.
[[nodiscard]] bool is_shattered(const Game& game, Side side);
/// For nights held, enemies killed and lives kept, times the difficulty.
[[nodiscard]] std::int64_t score_of(const Game& game, Side side);

/// A wave set out so lately that it may not have been seen yet.
[[nodiscard]] bool is_wave_on_its_way(const World& world);
/// The waves of the next attack: all of one night's, or the next by itself.
[[nodiscard]] std::vector<Wave> next_attack(const Scenario& scenario);

}  // namespace gabion::scenario
