// Xlib's macros clash with ordinary names, so it is kept to this file.
#include "app/game/display.hpp"

#include <X11/Xlib.h>

namespace gabion::game {

bool has_display() {
    // It is left open: an X server with no other client resets when its last one goes, and refuses the next meanwhile.
    static const Display* const kConnection = XOpenDisplay(nullptr);
    return kConnection != nullptr;
}

}  // namespace gabion::game
