// What the command line asks of the window.
#pragma once

#include "app/files/games.hpp"
#include "net/transport.hpp"

namespace gabion::game {

struct Launch {
    /// With no source and nothing to join, the menu opens.
    files::Opening opening;
    bool host = false;
    std::string join;
    std::string bind;
    std::uint16_t port = net::kDefaultPort;
    std::string name;
    std::string record;
    std::string bot = "idle";
    std::string window = "1280x720";
    std::string screenshot;
    std::int32_t at_tick = 0;
};

/// Opens the window, and returns when it has closed.
[[nodiscard]] Status play(const Launch& launch);

}  // namespace gabion::game
