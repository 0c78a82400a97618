// What taking one of an event's options will bring, in words.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::describe {

/// A line for each thing that follows at once. Empty for a question that is not the director's. `option` counts from 1.
[[nodiscard]] std::string outcomes(const Game& game, const Question& question, std::size_t option);

}  // namespace gabion::describe
