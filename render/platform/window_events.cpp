#include "render/platform/window_events.hpp"

#include <SFML/Window/Event.hpp>

namespace gabion::render {
namespace {

// Our key codes are SFML's.
static_assert(key_code("A") == sf::Keyboard::A && key_code("Alt") == sf::Keyboard::LAlt &&
              key_code("Space") == sf::Keyboard::Space && key_code("F12") == sf::Keyboard::F12);
static_assert(kLeftControl == sf::Keyboard::LControl && kRightControl == sf::Keyboard::RControl &&
              kLeftShift == sf::Keyboard::LShift && kRightShift == sf::Keyboard::RShift);

MouseButton translate_button(sf::Mouse::Button button) {
    if (button == sf::Mouse::Left) return MouseButton::left;
    if (button == sf::Mouse::Right) return MouseButton::right;
    return button == sf::Mouse::Middle ? MouseButton::middle : MouseButton::other;
}

std::optional<InputEvent> translate_event(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            if (event.key.code < 0 || static_cast<KeyCode>(event.key.code) >= kKeyNames.size()) return std::nullopt;
            return input_event::KeyChange{.code = static_cast<KeyCode>(event.key.code),
                                          .down = event.type == sf::Event::KeyPressed};
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            return input_event::ButtonChange{.button = translate_button(event.mouseButton.button),
                                             .down = event.type == sf::Event::MouseButtonPressed,
                                             .at = {real(event.mouseButton.x), real(event.mouseButton.y)}};
        case sf::Event::MouseMoved: return input_event::MouseMove{{real(event.mouseMove.x), real(event.mouseMove.y)}};
        case sf::Event::MouseWheelScrolled: return input_event::Scroll{event.mouseWheelScroll.delta};
        case sf::Event::TextEntered: return input_event::Typed{event.text.unicode};
        case sf::Event::LostFocus: return input_event::FocusLost{};
        case sf::Event::Closed: return input_event::CloseRequested{};
        default: return std::nullopt;
    }
}

}  // namespace

std::vector<InputEvent> poll_events(sf::Window& window) {
    std::vector<InputEvent> events;
    for (sf::Event event{}; window.pollEvent(event);) {
        if (const auto translated = translate_event(event)) events.push_back(*translated);
    }
    return events;
}

}  // namespace gabion::render
