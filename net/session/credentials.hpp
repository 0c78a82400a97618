// Who this machine's player is, and what that player asks of a match.
#pragma once

#include <string>

#include "net/link/random.hpp"

namespace gabion::net {

struct Credentials {
    std::string name{};
    Token token = new_token();
    /// A host sets the password, and a joining client proves it.
    std::string password{};
    bool spectates = false;
    /// While this machine hosts a game that has started, a newcomer watches until the host's player gives them a seat.
    bool seats_latecomers = false;
};

}  // namespace gabion::net
