// Commands that steer a game of nights.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side side, const order::Choose& choose);
Status check_kind(const Context& game, Side side, const order::CallNight& call);
Status check_kind(const Context& game, Side side, const order::PlayOn& play_on);

void apply_kind(Context& game, Side side, const order::Choose& choose);
void apply_kind(Context& game, Side side, const order::CallNight& call);
void apply_kind(Context& game, Side side, const order::PlayOn& play_on);

}  // namespace gabion::commands
