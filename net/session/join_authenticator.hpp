// Who may join. Every peer can tell, since any of them may be asked for the host's address.
#pragma once

#include <map>
#include <string>

#include "net/link/connection.hpp"

namespace gabion::net {

class JoinAuthenticator {
public:
    /// A key that holds a seat passes. Any other needs the password, if there is one, and has few guesses.
    [[nodiscard]] Status authenticate(const Match& match, const Connection& caller, const message::Join& join,
                                      const std::string& caller_ip, Time now);

private:
    std::map<std::string, RateLimiter> guesses_by_ip_;
    RateLimiter all_guesses_{kAllGuessesRate};
};

}  // namespace gabion::net
