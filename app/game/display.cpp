// Xlib's macros clash with ordinary names, so it is kept to this file.
#include "app/game/display.hpp"

#include <cstdlib>
#include <utility>

#include <X11/Xlib.h>

namespace gabion::game {

namespace {

std::function<void()>& act_on_loss() {
    static std::function<void()> act;
    return act;
}

[[noreturn]] int on_display_lost(Display* /*display*/) {
    if (const auto act = std::exchange(act_on_loss(), nullptr)) act();
    // Destructors would call Xlib again.
    std::_Exit(2);
}

}  // namespace

DisplayLossGuard::DisplayLossGuard(std::function<void()> last_act) {
    act_on_loss() = std::move(last_act);
    XSetIOErrorHandler(on_display_lost);
    XSetErrorHandler([](Display* display, XErrorEvent* /*error*/) -> int { on_display_lost(display); });
}

DisplayLossGuard::~DisplayLossGuard() { act_on_loss() = nullptr; }

bool has_display() {
    // It is left open: an X server with no other client resets when its last one goes, and refuses the next meanwhile.
    static const Display* const kConnection = XOpenDisplay(nullptr);
    return kConnection != nullptr;
}

}  // namespace gabion::game
