#include "render/platform/window_events.hpp"

#include <SFML/Window/Event.hpp>

#include "render/platform/key_places.hpp"

namespace gabion::render {
namespace {

// Our key codes are SFML's.
static_assert(key_code("A") == sf::Keyboard::A && key_code("Alt") == sf::Keyboard::LAlt &&
              key_code("Space") == sf::Keyboard::Space && key_code("Pause") == sf::Keyboard::Pause);
static_assert(kLeftControl == sf::Keyboard::LControl && kRightControl == sf::Keyboard::RControl &&
              kLeftShift == sf::Keyboard::LShift && kRightShift == sf::Keyboard::RShift);

MouseButton translate_button(sf::Mouse::Button button) {
    if (button == sf::Mouse::Left) return MouseButton::left;
    if (button == sf::Mouse::Right) return MouseButton::right;
    return button == sf::Mouse::Middle ? MouseButton::middle : MouseButton::other;
}

std::optional<InputEvent> translate_key(const sf::Event& event, std::string_view place) {
    const std::optional<KeyCode> printed = event.key.code >= 0 && event.key.code < sf::Keyboard::KeyCount
                                               ? std::optional(static_cast<KeyCode>(event.key.code))
                                               : std::nullopt;
    if (place.empty() && !printed) return std::nullopt;
    return input_event::KeyChange{.code = place.empty() ? *printed : key_code(place),
                                  .down = event.type == sf::Event::KeyPressed,
                                  .printed = printed};
}

std::optional<InputEvent> translate_event(const sf::Event& event, KeyPlaces& places) {
    switch (event.type) {
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased: return translate_key(event, places.place_of(event));
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            return input_event::ButtonChange{.button = translate_button(event.mouseButton.button),
                                             .down = event.type == sf::Event::MouseButtonPressed,
                                             .at = {real(event.mouseButton.x), real(event.mouseButton.y)}};
        case sf::Event::MouseMoved: return input_event::MouseMove{{real(event.mouseMove.x), real(event.mouseMove.y)}};
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
            return input_event::Scroll{event.mouseWheelScroll.delta};
        case sf::Event::MouseLeft: return input_event::MouseLeft{};
        case sf::Event::TextEntered: return input_event::Typed{event.text.unicode};
        case sf::Event::LostFocus: return input_event::FocusLost{};
        case sf::Event::Closed: return input_event::CloseRequested{};
        default: return std::nullopt;
    }
}

}  // namespace

std::vector<InputEvent> poll_events(sf::Window& window, KeyPlaces& places) {
    std::vector<sf::Event> polled;
    for (sf::Event event{}; window.pollEvent(event);) polled.push_back(event);
    places.catch_up(window.getSystemHandle());
    std::vector<InputEvent> events;
    for (const sf::Event& event : polled) {
        if (const auto translated = translate_event(event, places)) events.push_back(*translated);
    }
    return events;
}

}  // namespace gabion::render
