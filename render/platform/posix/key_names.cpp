// Places from XKB's names for the keys. Xlib's macros clash with ordinary names, so it is kept to this file.
#include <SFML/Config.hpp>

#if SFML_VERSION_MINOR < 6

#include <algorithm>
#include <cstring>
#include <deque>

#include "render/platform/key_places.hpp"
// This comes last.
#include <X11/XKBlib.h>

namespace gabion::render {
namespace {

/// XKB numbers the keys of each row from 1, as in AD01.
std::string_view place_called(std::string_view name) {
    constexpr auto kRows = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"AE", "1234567890-="}, {"AD", "QWERTYUIOP[]"}, {"AC", "ASDFGHJKL;'\\"}, {"AB", "ZXCVBNM,./"}});
    constexpr auto kOthers = std::to_array<std::pair<std::string_view, std::string_view>>({{"TLDE", "`"},
                                                                                           {"BKSL", "\\"},
                                                                                           {"LSGT", "<"},
                                                                                           {"CAPS", "Caps"},
                                                                                           {"NMLK", "NumLk"},
                                                                                           {"SCLK", "ScrLk"},
                                                                                           {"PRSC", "PrtSc"},
                                                                                           {"KPDL", "Num."},
                                                                                           {"RALT", "AltGr"}});
    for (const auto& [row, keys] : kRows) {
        for (std::size_t key = 0; name.starts_with(row) && key < keys.size(); ++key) {
            if (name.substr(2) ==
                std::string{static_cast<char>('0' + (key + 1) / 10), static_cast<char>('0' + (key + 1) % 10)})
                return keys.substr(key, 1);
        }
    }
    const auto* other = std::ranges::find(kOthers, name, &std::pair<std::string_view, std::string_view>::first);
    return other != kOthers.end() ? other->second : "";
}

}  // namespace

struct KeyPlaces::System {
    struct Seen {
        std::string_view place;
        bool is_down = false;
        /// How many polls it has waited for SFML's event.
        std::int32_t age = 0;
    };

    Display* display = XOpenDisplay(nullptr);
    Window window = 0;
    /// By key code.
    std::array<std::string_view, 256> places{};
    std::deque<Seen> seen;

    void read_names() {
        XkbDescPtr keyboard = XkbGetMap(display, 0, XkbUseCoreKbd);
        if (keyboard == nullptr) return;
        if (XkbGetNames(display, XkbKeyNamesMask, keyboard) == Success) {
            for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
                const char* name = keyboard->names->keys[code].name;
                places[static_cast<std::size_t>(code)] = place_called({name, strnlen(name, XkbKeyNameLength)});
            }
        }
        XkbFreeKeyboard(keyboard, 0, True);
    }
};

KeyPlaces::KeyPlaces() : system_(std::make_unique<System>()) {
    if (system_->display == nullptr) return;
    // SFML drops the releases between a held key's repeats, and so must this.
    XkbSetDetectableAutoRepeat(system_->display, True, nullptr);
    system_->read_names();
}

KeyPlaces::~KeyPlaces() {
    if (system_->display != nullptr) XCloseDisplay(system_->display);
}

void KeyPlaces::catch_up(sf::WindowHandle window) {
    Display* display = system_->display;
    if (display == nullptr) return;
    if (std::exchange(system_->window, window) != window) XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
    // One that came just after SFML's poll is paired at the next. Any older was kept from SFML by an input method.
    std::erase_if(system_->seen, [](System::Seen& each) { return ++each.age > 1; });
    XSync(display, False);
    for (XEvent event; XPending(display) > 0;) {
        XNextEvent(display, &event);
        if (event.type == KeyPress || event.type == KeyRelease)
            system_->seen.push_back(
                {system_->places[event.xkey.keycode % system_->places.size()], event.type == KeyPress});
    }
}

std::string_view KeyPlaces::place_of(const sf::Event& event) {
    const auto twin = std::ranges::find(system_->seen, event.type == sf::Event::KeyPressed, &System::Seen::is_down);
    if (twin == system_->seen.end()) return {};
    const std::string_view place = twin->place;
    system_->seen.erase(twin);
    return place;
}

KeyCaps KeyPlaces::caps() const {
    KeyCaps caps;
    for (std::size_t code = 0; code < system_->places.size(); ++code) {
        if (system_->places[code].size() != 1) continue;
        // The symbol of a Latin-1 sign is its code, and those of the accents that wait for a letter are in a row.
        constexpr KeySym kFirstAccent = 0xfe50;
        constexpr std::u32string_view kAccents = U"`´^~¯??¨";
        const KeySym symbol = XkbKeycodeToKeysym(system_->display, static_cast<::KeyCode>(code), 0, 0);
        note_key_cap(
            caps, system_->places[code],
            symbol - kFirstAccent < kAccents.size() ? kAccents[symbol - kFirstAccent] : static_cast<char32_t>(symbol));
    }
    return caps;
}

}  // namespace gabion::render

#endif
