// The X server: whether there is one, and what to do if it is lost.
#pragma once

#include <functional>
namespace gabion::game {

/// SFML aborts if there is no display, so this is asked before SFML is touched.
[[nodiscard]] bool has_display();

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
