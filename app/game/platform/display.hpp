// The X server: whether there is one, what it can do, and what to do if it is lost.
#pragma once

#include <functional>
#include <string>
namespace gabion::game {

/// SFML aborts if there is no display, so this is asked before SFML is touched.
[[nodiscard]] bool has_display();

/// SFML crashes on a display that has no OpenGL at all, so this is asked next.
[[nodiscard]] bool has_opengl();
/// If the standard error is no terminal, as from a desktop's icon, this shows the text in a plain window. It returns at
/// once, and the window stays until it is clicked or a minute has passed.
void show_error_without_terminal(const std::string& text);

/// While one of these lives, the loss of the X server or of the window calls its function, and then ends the program.
/// Xlib gives no way back from either.
class DisplayLossGuard {
public:
    explicit DisplayLossGuard(std::function<void()> on_loss);
    DisplayLossGuard(const DisplayLossGuard&) = delete;
    DisplayLossGuard& operator=(const DisplayLossGuard&) = delete;
    ~DisplayLossGuard();
};

}  // namespace gabion::game
