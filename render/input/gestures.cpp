#include "render/input/gestures.hpp"

namespace gabion::render {

std::string_view name_of_key(sf::Keyboard::Key key) {
    static_assert(kKeyNames[sf::Keyboard::LAlt] == "Alt" && kKeyNames[sf::Keyboard::Space] == "Space" &&
                  kKeyNames[sf::Keyboard::F12] == "F12");
    return key >= 0 && static_cast<std::size_t>(key) < kKeyNames.size() ? kKeyNames[key] : "";
}

bool Hands::holds(Action action) const {
    for (std::size_t key = 0; key < kKeyNames.size(); ++key) {
        if (held_[key] && settings_.action_of(kKeyNames[key]) == action) return true;
    }
    return false;
}

Gesture Hands::read(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased: return read_key(event.key.code, event.type == sf::Event::KeyPressed);
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            return read_button(event.mouseButton, event.type == sf::Event::MouseButtonPressed);
        case sf::Event::MouseMoved: {
            const Pixel before = std::exchange(cursor_, {real(event.mouseMove.x), real(event.mouseMove.y)});
            return dragging_ ? Gesture(gesture::Drag{cursor_ - before}) : Gesture();
        }
        case sf::Event::MouseWheelScrolled: return gesture::Wheel{event.mouseWheelScroll.delta};
        case sf::Event::LostFocus:
            held_.reset();
            dragging_ = false;
            return {};
        default: return {};
    }
}

Gesture Hands::read_key(sf::Keyboard::Key key, bool down) {
    if (key < 0 || key >= sf::Keyboard::KeyCount) return {};
    const bool repeats = held_[key];
    held_[key] = down;
    if (!down || repeats) return {};
    if (const auto action = settings_.action_of(name_of_key(key))) return *action;
    return {};
}

Gesture Hands::read_button(const sf::Event::MouseButtonEvent& event, bool down) {
    cursor_ = {real(event.x), real(event.y)};
    if (event.button > sf::Mouse::Middle) return {};
    const auto button = static_cast<Button>(event.button);
    if (button == Button::middle) dragging_ = down;
    if (!down) return gesture::Release{button};
    const auto now = std::chrono::steady_clock::now();
    const bool soon = now - std::exchange(last_pressed_, now) < Seconds(0.35F);
    const bool near = length_of(cursor_ - std::exchange(last_press_, cursor_)) < 6;
    return gesture::Press{button, soon && near};
}

Modifiers Hands::modifiers() const {
    using enum sf::Keyboard::Key;
    return {held_[LShift] || held_[RShift], held_[LControl] || held_[RControl], held_[LAlt]};
}

Pixel Hands::panning() const {
    Pixel way;
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        if (holds(static_cast<Action>(side))) way += corner_of(kSides[side]);
    }
    return way;
}

}  // namespace gabion::render
