// Xlib's macros clash with ordinary names, so it is kept to this file.
#include "app/game/display.hpp"

#include <X11/Xlib.h>

namespace gabion::game {

bool has_display() {
    Display* display = XOpenDisplay(nullptr);
    if (display != nullptr) XCloseDisplay(display);
    return display != nullptr;
}

}  // namespace gabion::game
