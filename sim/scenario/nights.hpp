// A game of nights: raiders withdraw at dawn, and each dawn brings a forecast and a choice.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

void advance_nights(Game& game);

/// A wave set out so lately that it may not have been seen yet.
[[nodiscard]] bool is_wave_on_its_way(const World& world);
/// The waves of the next attack: all of one night's, or the next by itself.
[[nodiscard]] std::vector<Wave> next_attack(const Scenario& scenario);

}  // namespace gabion::scenario
