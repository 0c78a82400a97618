#include "app/platform/process.hpp"

#include <csignal>

#include "app/platform/heap.hpp"

namespace gabion::platform {

std::vector<std::string> start_process(int count, char** words) {
    prefer_huge_pages();
    // A closed pipe or a limit on a file's size then fails the write, instead of killing the program.
    for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
    return {words + std::min(count, 1), words + count};
}

}  // namespace gabion::platform
