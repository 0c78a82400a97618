#include "app/game/platform/display.hpp"

#include <cstdlib>
#include <filesystem>
#include <utility>

#include <windows.h>

#include "app/platform/terminal.hpp"
#include "sim/core/text.hpp"

namespace gabion::game {

namespace {

std::function<void()> on_session_end;

/// Windows ends the program as soon as it has answered this, when the player logs off or the machine shuts down.
LRESULT CALLBACK watch_session(HWND window, UINT message, WPARAM is_ending, LPARAM reason) {
    if (message != WM_ENDSESSION || is_ending == 0 || !on_session_end)
        return DefWindowProcW(window, message, is_ending, reason);
    std::exchange(on_session_end, nullptr)();
    std::_Exit(0);
}

}  // namespace

// SFML passes over that message, so an unseen window takes it. SFML's polling delivers it on this thread.
DisplayLossGuard::DisplayLossGuard(std::function<void()> on_loss) {
    on_session_end = std::move(on_loss);
    WNDCLASSW kind{};
    kind.lpfnWndProc = watch_session;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = L"GabionSession";
    if (RegisterClassW(&kind) != 0)
        CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance, nullptr);
}

DisplayLossGuard::~DisplayLossGuard() { on_session_end = nullptr; }

bool has_display() { return GetSystemMetrics(SM_CMONITORS) > 0; }

// There is always some, and its version is checked later.
bool has_opengl() { return true; }

Monitor primary_monitor() {
    return {0, 0, static_cast<unsigned>(GetSystemMetrics(SM_CXSCREEN)),
            static_cast<unsigned>(GetSystemMetrics(SM_CYSCREEN))};
}

bool is_minimised(sf::WindowHandle window) { return IsIconic(window) != 0; }

void show_error_without_terminal(const std::string& text) {
    // A script that reads the output must not be kept waiting.
    const DWORD kind = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    if (platform::is_error_stream_terminal() || kind == FILE_TYPE_PIPE || kind == FILE_TYPE_DISK) return;
    MessageBoxW(nullptr, std::filesystem::path(printable_lines(text)).c_str(), L"Gabion cannot go on",
                MB_OK | MB_ICONERROR);
}

}  // namespace gabion::game
