// Refuses loaded state that the simulation could never have made, before anything runs on it.
#pragma once

#include "sim/core/result.hpp"
#include "sim/match/match.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world/world.hpp"

namespace gabion::persist {

[[nodiscard]] Status validate(const World& world, const Rules& rules);
[[nodiscard]] Status validate(const Match& match);
[[nodiscard]] Status validate(const ChatMessage& message);

}  // namespace gabion::persist
