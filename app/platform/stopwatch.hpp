// Real time for the session, which has to know when the machine has slept.
#pragma once

#include <chrono>
#include <ctime>

namespace gabion::platform {

[[nodiscard]] std::tm local_time(std::time_t time);

/// Unlike `std::chrono::steady_clock`, it runs on while the machine is suspended.
class Stopwatch {
public:
    [[nodiscard]] std::chrono::milliseconds elapsed() const { return since_boot() - started_; }

private:
    [[nodiscard]] static std::chrono::milliseconds since_boot();

    std::chrono::milliseconds started_ = since_boot();
};

}  // namespace gabion::platform
