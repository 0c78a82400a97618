// How this machine takes part in a game, and what its player is told about that.
#pragma once

#include "app/platform/worker_pool.hpp"
#include "net/transport/address.hpp"

namespace gabion::runner {

struct SessionOptions {
    std::string name{};
    std::string password{};
    /// For a server: its holder runs the lobby.
    std::string admin_password{};
    bool spectate = false;
    std::string bind{};
    std::uint16_t port = net::kDefaultPort;
    /// A guest listens on `port` too, so that a forwarded port serves if it becomes the host. One with an invite always
    /// does.
    bool joins_from_port = false;
    bool upnp = false;
    /// Each is contacted at once, unless it is empty.
    std::string stun{};
    std::string relay{};
    /// Contacted only by a guest whose invite calls for it.
    std::string usual_stun{};
    /// Where the host's invite, or a guest's reply, is written.
    std::string invite_file{};
    std::string reply_file{};
    std::string bot = "idle";
    /// The replay's path.
    std::string record{};
    /// With no path, a replay goes among the player's under this subject, once the game's clock has run.
    std::string replay_subject{};
    /// Where a server saves when it is empty. With no path that goes among its automatic saves.
    std::string idle_save{};
    bool autosaves = false;
    /// The host's word that a game which had a password may be hosted without one.
    bool drops_password = false;
    bool seats_latecomers = false;
    /// A guest fetches the models, sprites and sounds of the host's mods.
    bool fetches_art = false;
    /// How many may share a tick.
    std::size_t threads = platform::usual_threads();
};

struct Notification {
    std::string text;
    bool is_trouble = false;
};

}  // namespace gabion::runner
