// Who may join. Every peer can tell, since any of them may be asked for the host's address.
#pragma once

#include <map>
#include <string>

#include "net/link/connection.hpp"
#include "net/protocol/invite.hpp"

namespace gabion::net {

/// What a Join holds to show that its sender has the invite.
[[nodiscard]] inline SecretHash invite_proof(const InviteSecret& secret, const Transcript& transcript) {
    return hash_with(secret, "join", transcript.bytes());
}

class JoinAuthenticator {
public:
    enum class Rank : std::uint8_t { guest, admin };

    /// `admin_verifier` is all zeros if there is no admin password.
    explicit JoinAuthenticator(const Key& admin_verifier) : admin_verifier_(admin_verifier) {}

    /// A key that holds a seat passes. Any other needs the invite if `needs_invite` is set, and the password if there
    /// is one, and has few guesses. The admin password serves in place of the game's.
    [[nodiscard]] Result<Rank> authenticate(const Match& match, const Connection& caller, const message::Join& join,
                                            bool needs_invite, Time now);

private:
    [[nodiscard]] Result<Rank> check_password(const Match& match, const Connection& caller, const Signature& proof,
                                              Time now);

    Key admin_verifier_;
    std::map<std::string, RateLimiter> guesses_by_ip_;
    RateLimiter all_guesses_{kAllGuessesRate};
};

}  // namespace gabion::net
