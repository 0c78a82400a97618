// Refused commands in words.
#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::describe {

[[nodiscard]] std::string refusal(const Rules& rules, const Refusal& refused);
/// The same verdict, with its refusal as a sentence.
[[nodiscard]] Status in_words(const Rules& rules, const Verdict& verdict);

}  // namespace gabion::describe
