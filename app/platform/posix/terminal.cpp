#include "app/platform/terminal.hpp"

#include <poll.h>
#include <unistd.h>

namespace gabion::platform {

bool is_error_stream_terminal() { return isatty(STDERR_FILENO) != 0; }

std::optional<std::string> read_waiting_input(std::size_t most) {
    if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 0) <= 0) return std::string();
    std::string bytes(most, '\0');
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count <= 0) return std::nullopt;
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
}

}  // namespace gabion::platform
