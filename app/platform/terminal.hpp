// Standard input and standard error, as a terminal.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace gabion::platform {

[[nodiscard]] bool is_error_stream_terminal();
/// Up to `most` bytes that are waiting on standard input, which may be none. Returns nothing once the input has ended.
[[nodiscard]] std::optional<std::string> read_waiting_input(std::size_t most);

}  // namespace gabion::platform
