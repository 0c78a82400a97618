// What each program does first, before anything else.
#pragma once

#include <string>
#include <vector>

namespace gabion::platform {

/// Readies the heap, the standard streams and the timers. Returns the arguments, without the program's name, in UTF-8.
[[nodiscard]] std::vector<std::string> start_process(int count, char** words);

}  // namespace gabion::platform
