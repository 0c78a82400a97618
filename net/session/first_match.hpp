// The match with which a host begins.
#pragma once

#include "net/link/mesh.hpp"
#include "net/session/credentials.hpp"
#include "sim/world/world.hpp"

namespace gabion::net {

struct HostTerms {
    /// The clock starts once this many players are in, the host included. 0 waits for the host's word.
    std::size_t players = 1;
    std::uint8_t speed = 1;
    /// How long to play; negative for to the end.
    Tick length{-1};
    /// A game of nights that has been won waits, for its players to say whether they play on.
    bool lingers = false;
    Lock lock{};
    /// A save's match, whose seats are held for their players.
    Match saved{};
    /// The match outlasts its game.
    bool lasts = false;
    /// The host takes no side, and a guest runs the lobby.
    bool is_served = false;
    bool pauses_on_drop = false;
    /// With none, a save keeps its own.
    std::optional<BotLevels> bot_levels{};
    /// How the game was opened.
    GameOptions options{};
};

[[nodiscard]] Match first_match(const World& world, const HostTerms& terms, const Mesh& mesh, const Credentials& self);

}  // namespace gabion::net
