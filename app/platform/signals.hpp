// Requests from outside to end the program, which it meets by saving and leaving in good order.
#pragma once

#include <string_view>

namespace gabion::platform {

/// From here on an interrupt, a termination or a hang-up only sets `is_stop_requested`. One that comes more than ten
/// seconds after the first kills a program that has stuck.
void catch_stop_signals();
[[nodiscard]] bool is_stop_requested();

}  // namespace gabion::platform
