// Where on the keyboard a key is, whatever is printed on it. A place has the name of the key that a US keyboard has
// there.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include <SFML/Window/Event.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include "render/settings.hpp"

namespace gabion::render {

/// SFML has scancodes from 2.6. With an older one, the X server is asked for the same key events a second time.
class KeyPlaces {
public:
    KeyPlaces();
    KeyPlaces(const KeyPlaces&) = delete;
    KeyPlaces& operator=(const KeyPlaces&) = delete;
    ~KeyPlaces();

    /// Call when SFML's events have been polled, and before asking about them.
    void catch_up(sf::WindowHandle window);
    /// Call once for each key event, in order. Empty for a key that is the same on every keyboard, such as F1.
    [[nodiscard]] std::string_view place_of(const sf::Event& event);
    /// For each place that has another Latin sign on it than its name.
    [[nodiscard]] KeyCaps caps() const;

private:
    struct System;
    std::unique_ptr<System> system_;
};

}  // namespace gabion::render
