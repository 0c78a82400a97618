// What the window reports of the mouse and the keyboard, in terms that need no window library.
#pragma once

#include <variant>

#include "render/paint/measure.hpp"
#include "render/settings.hpp"

namespace gabion::render {

/// An index into `kKeyNames`.
using KeyCode = std::size_t;

/// The code of the key with that name, which must be one of `kKeyNames`.
constexpr KeyCode key_code(std::string_view name) {
    return static_cast<KeyCode>(std::find(kKeyNames.begin(), kKeyNames.end(), name) - kKeyNames.begin());
}

constexpr KeyCode kLeftControl = key_code("Ctrl");
constexpr KeyCode kLeftShift = key_code("Shift");
constexpr KeyCode kRightControl = key_code("RCtrl");
constexpr KeyCode kRightShift = key_code("RShift");

enum class MouseButton : std::uint8_t { left, right, middle, other };

namespace input_event {

struct KeyChange {
    /// By its place on the keyboard.
    KeyCode code = 0;
    bool down = false;
    /// By what is printed on it, where that has a code. Ctrl+Z goes by this.
    std::optional<KeyCode> printed{};
};
struct ButtonChange {
    MouseButton button = MouseButton::left;
    bool down = false;
    Pixel at{};
};
struct MouseMove {
    Pixel to{};
};
struct Scroll {
    float notches = 0;
};
struct Typed {
    char32_t letter = 0;
};
struct MouseLeft {};
struct FocusLost {};
struct CloseRequested {};

}  // namespace input_event

using InputEvent =
    std::variant<input_event::KeyChange, input_event::ButtonChange, input_event::MouseMove, input_event::Scroll,
                 input_event::Typed, input_event::MouseLeft, input_event::FocusLost, input_event::CloseRequested>;

/// The same by what is printed on the key, for shortcuts such as Ctrl+Z.
inline std::optional<KeyCode> pressed_letter(const InputEvent& event) {
    const auto* key = std::get_if<input_event::KeyChange>(&event);
    return key != nullptr && key->down ? std::optional(key->printed.value_or(key->code)) : std::nullopt;
}

/// The key that the event presses, if any.
inline std::optional<KeyCode> pressed_key(const InputEvent& event) {
    const auto* key = std::get_if<input_event::KeyChange>(&event);
    return key != nullptr && key->down ? std::optional(key->code) : std::nullopt;
}

}  // namespace gabion::render
