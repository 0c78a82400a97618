// What an input event means, given the key bindings and the events before it.
#pragma once

#include "render/input/input_event.hpp"

namespace gabion::render {
namespace gesture {

struct Press {
    MouseButton button = MouseButton::left;
    bool is_double = false;
};
struct Release {
    MouseButton button = MouseButton::left;
};
/// A move with the middle or the right button held.
struct Drag {
    MouseButton button = MouseButton::middle;
    Pixel way{};
};
struct Wheel {
    float notches = 0;
};

}  // namespace gesture

using Gesture = std::variant<std::monostate, Action, gesture::Press, gesture::Release, gesture::Drag, gesture::Wheel>;

}  // namespace gabion::render
