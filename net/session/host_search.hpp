// A client's search for a host: at first, after a dropped link, or after a change of host.
//
// It dials every address that it knows of and sends a Join to one peer at a time. The answer is a Welcome, which ends
// the search, or a Redirect, which gives it more addresses.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/link/mesh.hpp"
#include "net/lockstep/replica.hpp"
#include "net/session/credentials.hpp"
#include "net/session/session_clock.hpp"

namespace gabion::net {

class HostSearch {
public:
    /// `given` are the addresses that the player gave. Only they may be host names.
    HostSearch(Mesh& mesh, const Replica& replica, const SessionClock& clock, const Credentials& self,
               std::vector<std::string> given)
        : mesh_(mesh), replica_(replica), clock_(clock), self_(self), given_(std::move(given)) {}

    /// `lost_at` is when a host was last heard, or the search began. An error means that the client should give up.
    [[nodiscard]] Status update(Time lost_at);
    void handle_redirect(const Connection& sender, const message::Redirect& redirect);
    /// Keeps the host's and the other players' addresses, for the next search.
    void handle_welcome(const Connection& host, const message::Welcome& welcome);
    /// Lets the next Join go without waiting for an answer to the last.
    void restart() { next_join_at_ = clock_.now(); }

private:
    [[nodiscard]] Status dial_given_addresses(Time lost_at);
    [[nodiscard]] Connection* choose_peer_to_ask();
    [[nodiscard]] Status send_join(Connection& connection, Time lost_at);
    [[nodiscard]] Result<Signature> sign_with_password(const Connection& connection);
    [[nodiscard]] bool says_it_hosts(const Connection& connection) const;
    void learn_addresses(const std::vector<std::string>& addresses);

    Mesh& mesh_;
    const Replica& replica_;
    const SessionClock& clock_;
    const Credentials& self_;
    std::vector<std::string> given_;
    /// Addresses from other machines, the oldest first.
    std::vector<std::string> learned_;
    /// Kept with its salt, because deriving it is slow.
    std::optional<std::pair<Salt, SigningKey>> password_key_;
    bool was_answered_ = false;
    Time next_join_at_{0};
};

}  // namespace gabion::net
