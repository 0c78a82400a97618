#include "render/input/input_state.hpp"

#include <utility>

namespace gabion::render {

bool InputState::holds(Action action) const {
    for (KeyCode key = 0; key < kKeyNames.size(); ++key) {
        if (held_[key] && settings_.action_of(kKeyNames[key]) == action) return true;
    }
    return false;
}

Gesture InputState::read(const InputEvent& event) {
    if (const auto* key = std::get_if<input_event::KeyChange>(&event)) return read_key(*key);
    if (const auto* change = std::get_if<input_event::ButtonChange>(&event)) return read_button(*change);
    if (const auto* scroll = std::get_if<input_event::Scroll>(&event)) return gesture::Wheel{scroll->notches};
    if (const auto* move = std::get_if<input_event::MouseMove>(&event)) {
        is_cursor_inside_ = true;
        const Pixel before = std::exchange(cursor_, move->to);
        if (dragging_) return gesture::Drag{*dragging_, cursor_ - before};
    }
    if (std::holds_alternative<input_event::MouseLeft>(event)) is_cursor_inside_ = false;
    if (std::holds_alternative<input_event::FocusLost>(event)) {
        is_cursor_inside_ = false;
        held_.reset();
        dragging_.reset();
    }
    return {};
}

Gesture InputState::read_key(input_event::KeyChange key) {
    const bool repeats = held_[key.code];
    held_[key.code] = key.down;
    if (!key.down || repeats) return {};
    if (const auto action = settings_.action_of(kKeyNames[key.code])) return *action;
    return {};
}

Gesture InputState::read_button(const input_event::ButtonChange& change) {
    cursor_ = change.at;
    if (change.button == MouseButton::other) return {};
    if (change.button != MouseButton::left) dragging_ = change.down ? std::optional(change.button) : std::nullopt;
    if (!change.down) return gesture::Release{change.button};
    const auto now = std::chrono::steady_clock::now();
    const bool is_soon = now - std::exchange(last_pressed_, now) < Seconds(0.35F);
    const bool is_near = length_of(cursor_ - std::exchange(last_press_, cursor_)) < 6;
    return gesture::Press{change.button, is_soon && is_near};
}

Modifiers InputState::modifiers() const {
    constexpr KeyCode kLeftAlt = key_code("Alt");
    return {.shift = held_[kLeftShift] || held_[kRightShift],
            .control = held_[kLeftControl] || held_[kRightControl],
            .alt = held_[kLeftAlt]};
}

Pixel InputState::edge_panning(Pixel window) const {
    constexpr float kEdgePixels = 3;
    if (!settings_.edge_scroll || !is_cursor_inside_ || dragging_) return {};
    const auto along = [](float at, float size) {
        return at < kEdgePixels ? -1.F : at >= size - kEdgePixels ? 1.F : 0.F;
    };
    return {along(cursor_.x, window.x), along(cursor_.y, window.y)};
}

Pixel InputState::panning() const {
    return {axis(Action::pan_east, Action::pan_west), axis(Action::pan_south, Action::pan_north)};
}

}  // namespace gabion::render
