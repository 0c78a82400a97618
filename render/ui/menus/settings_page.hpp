// The settings, in the main menu and in a game's own.
#pragma once

#include "render/input/input_event.hpp"

namespace gabion::render {

class SettingsPage {
public:
    /// Draws into the panel that is open.
    void show(Settings& settings);
    /// Binds the pressed key if a binding awaits one, and then returns true.
    bool take_key(const InputEvent& event, Settings& settings);

private:
    void show_keys(Settings& settings);

    std::optional<std::pair<Action, std::size_t>> awaited_;
};

}  // namespace gabion::render
