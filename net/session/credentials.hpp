// Who this machine's player is, and what that player asks of a match.
#pragma once

#include <string>

#include "net/platform/random.hpp"
#include "net/protocol/invite.hpp"

namespace gabion::net {

struct Credentials {
    std::string name{};
    Token token = new_token();
    /// A host sets the password, and a joining client proves it.
    std::string password{};
    bool spectates = false;
    /// While this machine hosts a game that has started, a newcomer watches until the host's player gives them a seat.
    bool seats_latecomers = false;
    /// What a joining client shows to be let in. Its host is then the only stranger that the client will follow.
    std::optional<Invite> invite{};
    /// Of the other players, for a client that is going back to a game.
    std::vector<Key> known_keys{};
    /// For a server: what checks its admin password. It is in no match, so that no guest can try guesses against it.
    Key admin_verifier{};
};

}  // namespace gabion::net
