#include "app/platform/stopwatch.hpp"

#include <windows.h>

namespace gabion::platform {

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_s(&parts, &time);
    return parts;
}

// The performance counter runs on through sleep.
std::chrono::milliseconds Stopwatch::since_boot() {
    LARGE_INTEGER count{};
    LARGE_INTEGER frequency{};
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return std::chrono::milliseconds(count.QuadPart / (frequency.QuadPart / 1000));
}

}  // namespace gabion::platform
