// Changing the tables of a game in progress. What the world refers to is found again by its id.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side side, const order::Retable& retable);
void apply_kind(Context& game, Side side, const order::Retable& retable);

}  // namespace gabion::commands
