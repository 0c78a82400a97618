// The window's events in our own terms.
#pragma once

#include <bitset>
#include <variant>

#include <SFML/Window/Event.hpp>

#include "render/paint/measure.hpp"
#include "render/settings.hpp"

namespace gabion::render {

enum class Button : std::uint8_t { left, right, middle };

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

namespace gesture {

struct Press {
    Button button = Button::left;
    bool twice = false;
};
struct Release {
    Button button = Button::left;
};
/// With the middle button held.
struct Drag {
    Pixel way;
};
struct Wheel {
    float notches = 0;
};

}  // namespace gesture

using Gesture = std::variant<std::monostate, Action, gesture::Press, gesture::Release, gesture::Drag, gesture::Wheel>;

/// Empty for a key that cannot be bound.
[[nodiscard]] std::string_view name_of_key(sf::Keyboard::Key key);

/// Follows the mouse and the keys by their events alone, because polling misses short taps.
class Hands {
public:
    explicit Hands(const Settings& settings) : settings_(settings) {}

    Gesture read(const sf::Event& event);
    [[nodiscard]] bool holds(Action action) const;
    [[nodiscard]] Pixel cursor() const { return cursor_; }
    [[nodiscard]] Modifiers modifiers() const;
    /// The way that the held keys pan, up to 1 along each axis.
    [[nodiscard]] Pixel panning() const;

private:
    Gesture read_key(sf::Keyboard::Key key, bool down);
    Gesture read_button(const sf::Event::MouseButtonEvent& event, bool down);

    const Settings& settings_;
    Pixel cursor_{-1, -1};
    std::bitset<sf::Keyboard::KeyCount> held_;
    bool dragging_ = false;
    Pixel last_press_;
    std::chrono::steady_clock::time_point last_pressed_;
};

}  // namespace gabion::render
