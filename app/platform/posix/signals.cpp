#include "app/platform/signals.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <ctime>

namespace gabion::platform {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
/// On the monotonic clock; negative until a signal has come.
std::atomic<int> first_signal_seconds{-1};

// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void on_stop_signal(int number) {
    constexpr int kGraceSeconds = 10;
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    int first = -1;
    if (first_signal_seconds.compare_exchange_strong(first, static_cast<int>(now.tv_sec))) return;
    if (now.tv_sec - first <= kGraceSeconds || number == SIGXCPU) return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace

void catch_stop_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGXCPU}) {
        // nohup has asked for the game to outlive its terminal.
        if (std::signal(number, on_stop_signal) == SIG_IGN && number == SIGHUP) std::signal(number, SIG_IGN);
    }
}

bool is_stop_requested() { return first_signal_seconds >= 0; }

}  // namespace gabion::platform
