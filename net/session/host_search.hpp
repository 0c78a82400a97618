// A client's search for a host: at first, after a dropped link, or after a change of host.
//
// It dials every address that it knows of and sends a Join to one peer at a time. The answer is a Welcome, which ends
// the search, or a Redirect, which gives it more addresses. A client that came with an invite asks only the invite's
// host, the players of its game, and those for whom one of these has vouched.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/link/rendezvous.hpp"
#include "net/lockstep/replica.hpp"
#include "net/session/credentials.hpp"
#include "net/session/session_clock.hpp"

namespace gabion::net {

class HostSearch {
public:
    /// `given` are the addresses that the player gave. Only they may be host names.
    HostSearch(Mesh& mesh, const Replica& replica, const SessionClock& clock, const Rendezvous& rendezvous,
               const Credentials& self, std::vector<std::string> given);

    /// `lost_at` is when a host was last heard, or the search began. An error means that the client should give up.
    [[nodiscard]] Status update(Time lost_at);
    void handle_redirect(const Connection& sender, const message::Redirect& redirect);
    /// Keeps the host's and the other players' addresses, for the next search.
    void handle_welcome(const Connection& host, const message::Welcome& welcome);
    /// Whether that peer may be followed, and is to be believed when it refuses. `key` is empty if it has proved none.
    [[nodiscard]] bool trusts(const std::optional<Key>& key) const;
    /// Lets the next Join go without waiting for an answer to the last.
    void restart() { next_join_at_ = clock_.now(); }

private:
    [[nodiscard]] Status dial_given_addresses(Time lost_at);
    [[nodiscard]] std::string why_unanswered(Time waited) const;
    void vouch_for(const Key& key);
    [[nodiscard]] Connection* choose_peer_to_ask();
    [[nodiscard]] Status send_join(Connection& connection, Time lost_at);
    [[nodiscard]] Result<Signature> sign_with_password(const Connection& connection);
    [[nodiscard]] bool says_it_hosts(const Connection& connection) const;
    void learn_addresses(const std::vector<std::string>& addresses);

    Mesh& mesh_;
    const Replica& replica_;
    const SessionClock& clock_;
    const Rendezvous& rendezvous_;
    const Credentials& self_;
    std::vector<std::string> given_;
    /// Addresses from other machines, the oldest first.
    std::vector<std::string> learned_;
    /// Kept with its salt, because deriving it is slow.
    std::optional<std::pair<Salt, SigningKey>> password_key_;
    std::vector<Key> vouched_;
    /// Where somebody has answered who is not the invite's host.
    std::string stranger_at_;
    bool was_answered_ = false;
    Time next_join_at_{0};
};

}  // namespace gabion::net
