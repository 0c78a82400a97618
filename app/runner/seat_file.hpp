// The secret token by which a player reclaims a seat, and where that player's last shared game was.
//
// Players who share a user folder are told apart by name. Each name has a file of its own, and so does each further
// copy of the game that runs under it at once.
#pragma once

#include "app/files/disk.hpp"
#include "net/platform/random.hpp"
#include "net/protocol/invite.hpp"

namespace gabion::runner {

class SeatFile {
public:
    struct LastGame {
        /// Of the other players. It is empty if there is no game to go back to.
        std::vector<std::string> addresses{};
        /// The port that this player used, where the others will still be dialling.
        std::uint16_t port = 0;
        /// For a game that is by invite: one, and the keys of those who may be its host by now.
        std::optional<net::Invite> invite{};
        std::vector<Key> keys{};

        bool operator==(const LastGame&) const = default;
    };

    /// Takes a file of that name that is not in use, or a new one. With no name it takes a nameless file, or the file
    /// of the only player here.
    [[nodiscard]] static SeatFile claim(const std::string& name);
    /// Takes a file that has a game to go back to. It fails if there is none, or if it could be several players'.
    [[nodiscard]] static Result<SeatFile> claim_for_rejoin(const std::string& name);
    [[nodiscard]] static bool can_anybody_rejoin();

    [[nodiscard]] const net::Token& token() const { return token_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const LastGame& last_game() const { return last_game_; }
    /// Writes the file, unless it holds that already.
    [[nodiscard]] Status remember(LastGame game);

private:
    /// The stored files that no running game is using, each of them locked.
    [[nodiscard]] static std::vector<SeatFile> lock_stored();
    [[nodiscard]] bool lock(const files::Path& path);
    [[nodiscard]] bool read();

    Result<files::Path> path_;
    platform::FileHandle lock_;
    net::Token token_ = net::new_token();
    std::string name_;
    LastGame last_game_;
    bool is_stored_ = false;
};

}  // namespace gabion::runner
