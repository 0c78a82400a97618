// Places from SFML's scancodes.
#include <SFML/Config.hpp>

#if SFML_VERSION_MINOR >= 6

#include <algorithm>

#include "render/platform/key_places.hpp"

namespace gabion::render {
namespace {

using Scan = sf::Keyboard::Scan;

constexpr auto kScannedPlaces = std::to_array<std::pair<sf::Keyboard::Scancode, std::string_view>>(
    {{Scan::Num0, "0"},           {Scan::Grave, "`"},           {Scan::Hyphen, "-"},
     {Scan::Equal, "="},          {Scan::LBracket, "["},        {Scan::RBracket, "]"},
     {Scan::Backslash, "\\"},     {Scan::Semicolon, ";"},       {Scan::Apostrophe, "'"},
     {Scan::Comma, ","},          {Scan::Period, "."},          {Scan::Slash, "/"},
     {Scan::NonUsBackslash, "<"}, {Scan::CapsLock, "Caps"},     {Scan::NumLock, "NumLk"},
     {Scan::ScrollLock, "ScrLk"}, {Scan::PrintScreen, "PrtSc"}, {Scan::NumpadDecimal, "Num."},
     {Scan::Numpad0, "Num0"},     {Scan::RAlt, "AltGr"}});

std::string_view scanned_place(int scancode) {
    for (const auto& [first, last, name] :
         {std::tuple{Scan::A, Scan::Z, "A"}, {Scan::Num1, Scan::Num9, "1"}, {Scan::Numpad1, Scan::Numpad9, "Num1"}}) {
        if (scancode >= first && scancode <= last) return *(std::ranges::find(kKeyNames, name) + (scancode - first));
    }
    const auto* found = std::ranges::find_if(kScannedPlaces, [&](const auto& each) { return each.first == scancode; });
    return found != kScannedPlaces.end() ? found->second : "";
}

}  // namespace

struct KeyPlaces::System {};

KeyPlaces::KeyPlaces() = default;
KeyPlaces::~KeyPlaces() = default;

void KeyPlaces::catch_up(sf::WindowHandle /*window*/) {}

std::string_view KeyPlaces::place_of(const sf::Event& event) { return scanned_place(event.key.scancode); }

KeyCaps KeyPlaces::caps() const {
    KeyCaps caps;
    for (int scancode = 0; scancode < Scan::ScancodeCount; ++scancode) {
        const std::string_view place = scanned_place(scancode);
        const sf::String cap = place.size() == 1
                                   ? sf::Keyboard::getDescription(static_cast<sf::Keyboard::Scancode>(scancode))
                                   : sf::String();
        if (cap.getSize() == 1) note_key_cap(caps, place, cap[0]);
    }
    return caps;
}

}  // namespace gabion::render

#endif
