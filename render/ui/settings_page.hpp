// The settings, in the main menu and in a game's own.
#pragma once

#include <SFML/Window/Event.hpp>

#include "render/settings.hpp"

namespace gabion::render {

class SettingsPage {
public:
    /// Into the panel that is open.
    void show(Settings& settings);
    /// True if the event was the key that it was waiting for.
    bool take_key(const sf::Event& event, Settings& settings);

private:
    void show_keys(Settings& settings);

    std::optional<std::pair<Action, std::size_t>> awaited_;
};

}  // namespace gabion::render
