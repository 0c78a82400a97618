// What a fatal signal leaves in the log. The handler calls only what is safe in one.
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>

#include <execinfo.h>
#include <unistd.h>

#include "app/platform/log.hpp"
#include "sim/core/assert.hpp"

namespace gabion::platform {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach nothing else
std::atomic<int> crash_file{-1};

void on_fatal_signal(int number) {
    for (const char* text :
         {"The game has crashed, with SIG", sigabbrev_np(number), ". ", last_broken_invariant(), "\n"}) {
        if (write(crash_file, text, std::strlen(text)) < 0) break;
    }
    std::array<void*, 64> frames{};
    backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), crash_file);
    std::raise(number);
}

}  // namespace

void report_crashes_to(std::FILE* file) {
    crash_file = fileno(file);
    // The first call loads a library, which a handler must not do.
    void* frame = nullptr;
    backtrace(&frame, 1);
    // A stack that has overflowed has no room for the handler.
    static std::array<char, std::size_t{64} << 10U> spare_stack;
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = on_fatal_signal;
    action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) sigaction(number, &action, nullptr);
}

}  // namespace gabion::platform
