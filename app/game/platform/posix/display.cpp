// Xlib's macros clash with ordinary names, so it is kept to this file.
#include "app/game/platform/display.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>
#include <epoxy/glx.h>
#include <unistd.h>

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

Display* connection() {
    // It is left open: an X server resets when its last client goes, and refuses the next meanwhile.
    static Display* const kConnection = XOpenDisplay(nullptr);
    return kConnection;
}

void draw_wrapped(Display* display, Window window, std::string_view text) {
    constexpr std::size_t kColumns = 76;
    for (int baseline = 34; !text.empty(); baseline += 18) {
        const std::size_t length =
            text.size() <= kColumns ? text.size() : std::min(text.rfind(' ', kColumns), kColumns - 1) + 1;
        XDrawString(display, window, DefaultGC(display, DefaultScreen(display)), 20, baseline, text.data(),
                    static_cast<int>(length));
        text.remove_prefix(length);
    }
}

/// It uses only the X server's own drawing, since the error may be that there is no other.
void run_error_window(const std::string& text) {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) return;
    const int screen = DefaultScreen(display);
    const Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 500, 160, 1,
                                              BlackPixel(display, screen), WhitePixel(display, screen));
    XStoreName(display, window, "Gabion cannot go on");
    XSelectInput(display, window, ExposureMask | KeyPressMask | ButtonPressMask);
    XMapRaised(display, window);
    XEvent event;
    for (XNextEvent(display, &event); event.type != KeyPress && event.type != ButtonPress; XNextEvent(display, &event))
        draw_wrapped(display, window, text);
}

}  // namespace

DisplayLossGuard::DisplayLossGuard(std::function<void()> on_loss) {
    loss_handler() = std::move(on_loss);
    XSetIOErrorHandler(on_display_lost);
    XSetErrorHandler([](Display* display, XErrorEvent* /*error*/) -> int { on_display_lost(display); });
}

DisplayLossGuard::~DisplayLossGuard() { loss_handler() = nullptr; }

bool has_display() { return connection() != nullptr; }

bool has_opengl() {
    int ignored = 0;
    return XQueryExtension(connection(), "GLX", &ignored, &ignored, &ignored) != 0 && epoxy_has_glx(connection());
}

Monitor primary_monitor() {
    Display* display = connection();
    Monitor found{0, 0, static_cast<unsigned>(DisplayWidth(display, DefaultScreen(display))),
                  static_cast<unsigned>(DisplayHeight(display, DefaultScreen(display)))};
    int major = 0;
    int minor = 0;
    if (XRRQueryExtension(display, &major, &minor) == 0 || XRRQueryVersion(display, &major, &minor) == 0 ||
        std::pair(major, minor) < std::pair(1, 5))
        return found;
    int count = 0;
    XRRMonitorInfo* monitors = XRRGetMonitors(display, DefaultRootWindow(display), True, &count);
    for (const XRRMonitorInfo& each : std::span(monitors, static_cast<std::size_t>(std::max(count, 0)))) {
        if (&each == monitors || each.primary != 0)
            found = {each.x, each.y, static_cast<unsigned>(each.width), static_cast<unsigned>(each.height)};
    }
    if (monitors != nullptr) XRRFreeMonitors(monitors);
    return found;
}

// Some window managers leave a minimised window mapped, and only mark it as hidden.
bool is_minimised(sf::WindowHandle window) {
    Display* display = connection();
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(display, window, &attributes) != 0 && attributes.map_state != IsViewable) return true;
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* states = nullptr;
    XGetWindowProperty(display, window, XInternAtom(display, "_NET_WM_STATE", False), 0, 32, False, AnyPropertyType,
                       &type, &format, &count, &left, &states);
    const std::span atoms(reinterpret_cast<const Atom*>(states), format == 32 ? count : 0);
    const bool is_hidden = std::ranges::count(atoms, XInternAtom(display, "_NET_WM_STATE_HIDDEN", False)) > 0;
    if (states != nullptr) XFree(states);
    return is_hidden;
}

void show_error_without_terminal(const std::string& text) {
    constexpr unsigned kSecondsShown = 60;
    if (isatty(STDERR_FILENO) != 0 || !has_display() || fork() != 0) return;
    // A script that reads the output must not be kept waiting.
    closefrom(0);
    XSetIOErrorHandler(on_display_lost);
    alarm(kSecondsShown);
    run_error_window(text);
    std::_Exit(0);
}

}  // namespace gabion::game
