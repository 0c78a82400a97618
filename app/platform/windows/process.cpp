#include "app/platform/process.hpp"

#include <windows.h>
// These need windows.h first.
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>
#include <psapi.h>
#include <shellapi.h>

#include "app/platform/heap.hpp"
#include "app/platform/log.hpp"
#include "app/platform/signals.hpp"
#include "sim/core/assert.hpp"

namespace gabion::platform {
namespace {

std::atomic<bool> has_stop_request{false};
std::atomic<int> crash_file{-1};

/// A window that was started from a console has no streams of its own, and takes that console's.
void join_console() {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN || AttachConsole(ATTACH_PARENT_PROCESS) == 0)
        return;
    for (std::FILE* stream : {stdout, stderr}) std::freopen("CONOUT$", "w", stream);
}

BOOL WINAPI on_console_event(DWORD event) {
    has_stop_request = true;
    // When its console is closed, a program is ended as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void write_crash(const char* cause, unsigned long code, void* address) {
    std::array<char, 1024> text{};
    std::snprintf(text.data(), text.size(),
                  "The game has crashed, with %s %lx at %p. %s\nIt was loaded at %p, and was called from", cause, code,
                  address, last_broken_invariant(), static_cast<void*>(GetModuleHandleW(nullptr)));
    _write(crash_file, text.data(), static_cast<unsigned>(std::strlen(text.data())));
    std::array<void*, 48> frames{};
    const USHORT count = CaptureStackBackTrace(0, static_cast<DWORD>(frames.size()), frames.data(), nullptr);
    for (USHORT frame = 0; frame < count; ++frame)
        _write(crash_file, text.data(),
               static_cast<unsigned>(std::snprintf(text.data(), text.size(), " %p\n", frames[frame])));
}

}  // namespace

std::vector<std::string> start_process(int /*count*/, char** /*words*/) {
    join_console();
    SetConsoleOutputCP(CP_UTF8);
    // What is printed to a file or a pipe is then the same bytes as on any other system.
    for (std::FILE* stream : {stdout, stderr}) {
        if (_isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // Otherwise the shortest sleep is 16 ms.
    timeBeginPeriod(1);

    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int each = 1; each < count; ++each) {
        std::string word(
            static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, words[each], -1, nullptr, 0, nullptr, nullptr)),
            '\0');
        WideCharToMultiByte(CP_UTF8, 0, words[each], -1, word.data(), static_cast<int>(word.size()), nullptr, nullptr);
        arguments.emplace_back(word.c_str());
    }
    LocalFree(words);
    return arguments;
}

void prefer_huge_pages() {}

std::int64_t peak_megabytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.PeakWorkingSetSize >> 20U);
}

void catch_stop_signals() { SetConsoleCtrlHandler(on_console_event, TRUE); }

bool is_stop_requested() { return has_stop_request; }

void report_crashes_to(std::FILE* file) {
    crash_file = _fileno(file);
    // A stack that has overflowed keeps this much for the report.
    ULONG spare_stack = 64U << 10U;
    SetThreadStackGuarantee(&spare_stack);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* fault) -> LONG {
        write_crash("exception", fault->ExceptionRecord->ExceptionCode, fault->ExceptionRecord->ExceptionAddress);
        return EXCEPTION_EXECUTE_HANDLER;
    });
    std::signal(SIGABRT, [](int number) { write_crash("signal", static_cast<unsigned long>(number), nullptr); });
}

}  // namespace gabion::platform
