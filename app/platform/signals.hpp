// Requests from outside to end the program, which it meets by saving and leaving in good order.
#pragma once

#include <string_view>

namespace gabion::platform {

/// Makes a closed pipe or a file-size limit fail the write, instead of killing the program.
void ignore_write_signals();
/// From here on an interrupt, a termination or a hang-up only sets `is_stop_requested`. One that comes more than ten
/// seconds after the first kills a program that has stuck.
void catch_stop_signals();
[[nodiscard]] bool is_stop_requested();

/// Writes a line to standard error. It never throws.
void print_error(std::string_view line);
/// Whether `print_error` has found that nobody reads standard error any more.
[[nodiscard]] bool is_error_stream_closed();

}  // namespace gabion::platform
