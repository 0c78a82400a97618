// The host's part in a lobby: it lists what there is to choose from, and makes the game that has been chosen. Both are
// done on other threads.
#pragma once

#include <future>

#include "app/files/games.hpp"
#include "net/session/session.hpp"

namespace gabion::runner {

/// How a game that has been opened that way stands in its lobby.
[[nodiscard]] GameOptions options_of(const files::Opening& opening, const World& world);

class LobbyKeeper {
public:
    /// `first` is what this machine opened. A guest, who may become the host, opened nothing.
    explicit LobbyKeeper(files::Opening first) : first_(std::move(first)) {}

    void update(net::Session& session);
    /// Where the mods that a lobby names are on this machine. Empty if any is missing.
    [[nodiscard]] std::optional<std::vector<std::string>> folders_of_mods(const std::vector<std::string>& names) const;

private:
    void update_choices(net::Session& session);
    void take_game(net::Session& session);

    files::Opening first_;
    std::future<Lobby> listing_;
    /// The mods whose scenarios have been listed.
    std::optional<std::vector<std::string>> listed_for_;
    std::uint32_t listed_in_round_ = 0;
    std::future<Result<Game>> making_;
    GameOptions being_made_;
    /// Those of the game as it is.
    GameOptions standing_;
};

}  // namespace gabion::runner
