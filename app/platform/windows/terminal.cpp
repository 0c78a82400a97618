#include "app/platform/terminal.hpp"

#include <memory>
#include <mutex>
#include <thread>

#include <io.h>
#include <windows.h>

namespace gabion::platform {
namespace {

/// Empty at the end of the input. A console is read as UTF-16, since it may give no other text whole.
std::string read_blocking() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    std::wstring wide(1024, L'\0');
    std::string bytes(4 * wide.size(), '\0');
    if (DWORD mode = 0; GetConsoleMode(input, &mode) == 0)
        return ReadFile(input, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) != 0
                   ? bytes.substr(0, count)
                   : "";
    if (ReadConsoleW(input, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr) == 0) return "";
    bytes.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(count), bytes.data(),
                                                     static_cast<int>(bytes.size()), nullptr, nullptr)));
    return bytes;
}

/// Windows cannot poll every kind of input, so a thread waits on it, and keeps one read ahead.
struct WaitingInput {
    std::mutex mutex;
    std::string bytes;
    bool has_ended = false;
};

void keep_reading(const std::shared_ptr<WaitingInput>& input) {
    for (;; Sleep(1)) {
        if (const std::scoped_lock lock(input->mutex); !input->bytes.empty()) continue;
        std::string bytes = read_blocking();
        const std::scoped_lock lock(input->mutex);
        input->has_ended = bytes.empty();
        input->bytes = std::move(bytes);
        if (input->has_ended) return;
    }
}

}  // namespace

bool is_error_stream_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr))), &mode) != 0;
}

std::optional<std::string> read_waiting_input(std::size_t most) {
    static const std::shared_ptr<WaitingInput> kInput = [] {
        auto input = std::make_shared<WaitingInput>();
        std::thread(keep_reading, input).detach();
        return input;
    }();
    const std::scoped_lock lock(kInput->mutex);
    if (kInput->has_ended) return std::nullopt;
    std::string taken = kInput->bytes.substr(0, most);
    kInput->bytes.erase(0, taken.size());
    return taken;
}

}  // namespace gabion::platform
