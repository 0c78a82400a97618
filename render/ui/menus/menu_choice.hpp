// What the player has chosen in the main menu.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/match/match.hpp"

namespace gabion::render {

struct MenuChoice {
    enum class Kind : std::uint8_t { play, host, join, rejoin, edit, quit };
    Kind kind = Kind::play;
    /// A `MenuEntry`'s source, or the address to join.
    std::string source{};
    // These apply only to a scenario.
    std::string terrain{};
    std::optional<std::int32_t> size{};
    std::optional<std::uint64_t> seed{};
    std::string difficulty{};
    std::optional<std::int32_t> colonies{};
    std::string teams{};
    std::optional<BotLevel> bot_level{};
    bool spectate = false;
    bool drops_password = false;
};

}  // namespace gabion::render
