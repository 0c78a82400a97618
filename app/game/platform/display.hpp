// The display: whether there is one, what it can do, and what to do if it is lost.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include <SFML/Window/WindowHandle.hpp>
namespace gabion::game {

/// SFML aborts if there is no display, so this is asked before SFML is touched.
[[nodiscard]] bool has_display();

/// SFML crashes on a display that has no OpenGL at all, so this is asked next.
[[nodiscard]] bool has_opengl();
/// In the desktop's pixels.
struct Monitor {
    int left = 0;
    int top = 0;
    unsigned width = 0;
    unsigned height = 0;
};

/// SFML's desktop may be all the monitors together.
[[nodiscard]] Monitor primary_monitor();
[[nodiscard]] bool is_minimised(sf::WindowHandle window);

/// If the standard error is no terminal, as from a desktop's icon, this shows the text in a plain window. Under X it
/// returns at once, and the window stays until it is clicked or a minute has passed. On Windows it waits for the click.
void show_error_without_terminal(const std::string& text);

/// While one of these lives, the loss of the X server or of the window calls its function, and then ends the program.
/// Xlib gives no way back from either. On Windows it is the end of the session that does so.
class DisplayLossGuard {
public:
    explicit DisplayLossGuard(std::function<void()> on_loss);
    DisplayLossGuard(const DisplayLossGuard&) = delete;
    DisplayLossGuard& operator=(const DisplayLossGuard&) = delete;
    ~DisplayLossGuard();
};

}  // namespace gabion::game
