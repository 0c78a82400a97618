// What a unit is doing and why, in words.
#pragma once

#include "sim/people/character.hpp"

namespace gabion::describe {

/// In a few words, with no capital.
[[nodiscard]] std::string activity(const Game& game, const Unit& unit);
[[nodiscard]] std::string_view feeling_cause(const Rules& rules, const people::Feeling& feeling);
/// Why the unit is in its stance, in a sentence.
[[nodiscard]] std::string_view stance_reason(const Unit& unit);

}  // namespace gabion::describe
