#include "app/game/platform/display.hpp"

#include <filesystem>

#include <windows.h>

#include "app/platform/terminal.hpp"
#include "sim/core/text.hpp"

namespace gabion::game {

// A display is never lost here, and there is always some OpenGL, whose version is checked later.
DisplayLossGuard::DisplayLossGuard(std::function<void()> /*on_loss*/) {}
DisplayLossGuard::~DisplayLossGuard() = default;

bool has_display() { return GetSystemMetrics(SM_CMONITORS) > 0; }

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
