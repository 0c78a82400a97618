// Xlib's macros clash with ordinary names, so it is kept to this file.
#include "app/game/platform/display.hpp"

#include <cstdlib>
#include <utility>

#include <X11/Xlib.h>

namespace gabion::game {

namespace {

std::function<void()>& loss_handler() {
    static std::function<void()> act;
    return act;
}

[[noreturn]] int on_display_lost(Display* /*display*/) {
    if (const auto act = std::exchange(loss_handler(), nullptr)) act();
    // Destructors would call Xlib again.
    std::_Exit(2);
}

}  // namespace

DisplayLossGuard::DisplayLossGuard(std::function<void()> on_loss) {
    loss_handler() = std::move(on_loss);
    XSetIOErrorHandler(on_display_lost);
    XSetErrorHandler([](Display* display, XErrorEvent* /*error*/) -> int { on_display_lost(display); });
}

DisplayLossGuard::~DisplayLossGuard() { loss_handler() = nullptr; }

bool has_display() {
    // The connection is left open: an X server resets when its last client goes, and refuses the next meanwhile.
    static const Display* const kConnection = XOpenDisplay(nullptr);
    return kConnection != nullptr;
}

}  // namespace gabion::game
