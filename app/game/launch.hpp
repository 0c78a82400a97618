// What the command line asks of the window.
#pragma once

#include <ranges>

#include "app/files/games.hpp"
#include "app/play/table.hpp"
#include "net/transport.hpp"

namespace gabion::game {

struct Launch {
    /// With no source and nothing to join, the menu opens.
    files::Opening opening;
    bool host = false;
    std::string join;
    /// Go back to the last shared game.
    bool rejoin = false;
    play::Manner manner;
    std::string password_file;
    /// Empty leaves it to the settings.
    std::string window;
    std::string screenshot;
    std::int32_t at_tick = 0;

    [[nodiscard]] bool joins() const { return rejoin || !join.empty(); }
};

[[nodiscard]] inline Launch with_mods(Launch launch, const std::vector<std::string>& enabled) {
    std::vector<std::string>& mods = launch.opening.mods;
    for (const std::string& mod : std::views::reverse(enabled)) {
        if (std::find(mods.begin(), mods.end(), mod) == mods.end()) mods.insert(mods.begin(), mod);
    }
    return launch;
}

/// Opens the window, and returns when it has closed.
[[nodiscard]] Status open_window(const Launch& launch);

}  // namespace gabion::game
