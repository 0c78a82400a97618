// Translates SFML's events into ours. Nothing outside this folder sees an `sf::Event`.
#pragma once

#include <vector>

#include <SFML/Window/Window.hpp>

#include "render/input/input_event.hpp"

namespace gabion::render {

class KeyPlaces;

/// Empties the window's queue. Events that the game has no use for are dropped.
[[nodiscard]] std::vector<InputEvent> poll_events(sf::Window& window, KeyPlaces& places);

}  // namespace gabion::render
