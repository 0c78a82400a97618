// What the command line asks of the window.
#pragma once

#include <ranges>

#include "app/files/games.hpp"
#include "app/runner/game_runner.hpp"
#include "net/transport/transport.hpp"
#include "render/input/camera.hpp"
#include "render/settings.hpp"

namespace gabion::game {

struct LaunchOptions {
    /// With no source and nothing to join, the menu opens.
    files::Opening opening;
    bool host = false;
    /// Open the editor, on the source if there is one.
    bool edits = false;
    /// A game that is tried out from the editor is neither recorded nor saved.
    bool is_trial = false;
    std::string join;
    /// Go back to the last shared game.
    bool rejoin = false;
    runner::SessionOptions options;
    /// Empty leaves it to the settings.
    std::optional<std::uint16_t> port;
    std::optional<BotLevels> bot_levels;
    std::string password_file;
    /// The size as WxH. Empty leaves it to the settings.
    std::string window;
    /// As X,Y,DISTANCE,YAW,PITCH. It holds for the first game.
    std::string camera;
    /// Empty leaves it to the settings.
    std::optional<render::Quality> quality;
    bool no_hud = false;
    bool no_host_art = false;
    std::string screenshot;
    std::int32_t at_tick = 0;

    [[nodiscard]] bool joins() const { return rejoin || !join.empty(); }
};

/// With the port and the STUN server of the settings, and with those enabled mods before any of the command line.
[[nodiscard]] inline LaunchOptions with_settings(LaunchOptions launch, const render::Settings& settings,
                                                 const std::vector<std::string>& enabled) {
    launch.options.port = launch.port.value_or(static_cast<std::uint16_t>(settings.port));
    launch.options.joins_from_port = true;
    launch.opening.follows_progress = true;
    launch.options.usual_stun = settings.stun_server;
    launch.options.fetches_art = settings.host_art && !launch.no_host_art;
    std::vector<std::string>& mods = launch.opening.mods;
    for (const std::string& mod : std::views::reverse(enabled)) {
        if (std::find(mods.begin(), mods.end(), mod) == mods.end()) mods.insert(mods.begin(), mod);
    }
    return launch;
}

/// The game's scenario and seed from the start, alone, with the present mods and name.
[[nodiscard]] LaunchOptions same_game_again(const Game& game, const LaunchOptions& present);

[[nodiscard]] Result<render::Viewpoint> parse_viewpoint(std::string_view text);

/// Opens the window, and returns when it has closed.
[[nodiscard]] Status open_window(const LaunchOptions& launch);

}  // namespace gabion::game
