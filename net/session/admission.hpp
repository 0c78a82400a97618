// The answer to a Join: a seat in the roster, a redirection, or a refusal.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/link/rendezvous.hpp"
#include "net/lockstep/replica.hpp"
#include "net/session/credentials.hpp"
#include "net/session/join_authenticator.hpp"
#include "net/session/session_clock.hpp"

namespace gabion::net {

class Admission {
public:
    struct Admitted {
        Seat seat;
        /// The caller's key held this seat already.
        bool is_returning = false;
        /// The host's log continues the caller's, so no snapshot is needed.
        bool resumes = false;
        /// The seat that the caller gave up by changing between playing and watching, if any.
        Seat vacated_seat = kNoSeat;
    };

    Admission(Mesh& mesh, Replica& replica, const SessionClock& clock, const Rendezvous& rendezvous,
              const Credentials& self)
        : mesh_(mesh),
          replica_(replica),
          clock_(clock),
          rendezvous_(rendezvous),
          seats_latecomers_(self.seats_latecomers),
          authenticator_(self.admin_verifier) {}

    /// For the host: enters the caller in the roster. Returns nothing if the caller was refused or redirected instead.
    [[nodiscard]] std::optional<Admitted> admit(Connection& caller, const message::Join& join);
    /// For a machine that does not host the match that the caller means. `host` is null if none is known.
    void redirect(Connection& caller, const message::Join& join, const Player* host);

private:
    [[nodiscard]] Result<JoinAuthenticator::Rank> authenticate(const Connection& caller, const message::Join& join);
    [[nodiscard]] Result<Seat> choose_seat(const Connection& caller, const message::Join& join);

    Mesh& mesh_;
    Replica& replica_;
    const SessionClock& clock_;
    const Rendezvous& rendezvous_;
    bool seats_latecomers_;
    JoinAuthenticator authenticator_;
};

}  // namespace gabion::net
