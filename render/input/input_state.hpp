// Where the mouse is and which keys are held.
#pragma once

#include <bitset>
#include <chrono>

#include "render/input/gesture.hpp"

namespace gabion::render {

struct Modifiers {
    bool shift = false;
    bool control = false;
    bool alt = false;
};

/// Follows the mouse and the keys by their events alone, because polling misses short taps.
class InputState {
public:
    explicit InputState(const Settings& settings) : settings_(settings) {}

    Gesture read(const InputEvent& event);
    [[nodiscard]] bool holds(Action action) const;
    [[nodiscard]] Pixel cursor() const { return cursor_; }
    [[nodiscard]] Modifiers modifiers() const;
    /// The way that the held keys pan, up to 1 along each axis.
    [[nodiscard]] Pixel panning() const;
    /// The same for a cursor at the edge of a window of that size.
    [[nodiscard]] Pixel edge_panning(Pixel window) const;
    /// 1 if the first is held, -1 if the second is, and 0 if both or neither are.
    [[nodiscard]] float axis(Action positive, Action negative) const {
        return (holds(positive) ? 1.F : 0.F) - (holds(negative) ? 1.F : 0.F);
    }

private:
    Gesture read_key(input_event::KeyChange key);
    Gesture read_button(const input_event::ButtonChange& change);

    const Settings& settings_;
    Pixel cursor_{-1, -1};
    bool is_cursor_inside_ = false;
    std::bitset<kKeyNames.size()> held_;
    std::optional<MouseButton> dragging_;
    Pixel last_press_{};
    std::chrono::steady_clock::time_point last_pressed_;
};

}  // namespace gabion::render
