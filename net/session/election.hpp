// Choosing a new host when the old one has gone silent.
//
// Every survivor votes in its heartbeat for the lowest seat that could host, and relays to that seat any turns that it
// lacks. A takeover needs the votes of a strict majority of the players who were present, the lost host counted. So
// when a game is split in two, at most one part can elect.
#pragma once

#include <cstdint>
#include <optional>

#include "net/link/mesh.hpp"
#include "net/lockstep/replica.hpp"

namespace gabion::net {

class Election {
public:
    /// Call on each update while there is no host. True when this machine has won.
    [[nodiscard]] bool count_votes(Mesh& mesh, const Replica& replica, Time now);
    [[nodiscard]] Seat vote() const { return vote_; }
    /// Whether this machine is in step and hears a majority.
    [[nodiscard]] bool can_host() const { return can_host_; }

private:
    Seat vote_ = kNoSeat;
    bool can_host_ = false;
    std::optional<Time> has_majority_since_;
};

/// A later epoch, which no other seat could have chosen.
constexpr std::uint32_t epoch_after(std::uint32_t epoch, Seat host) {
    return static_cast<std::uint32_t>((epoch / kMostSeats + 1) * kMostSeats + host.value);
}

/// Sends a searching peer the turns by which `log` continues that peer's log.
void relay_turns(const TurnLog& log, Connection& connection);
/// Whether a player of the match has lately been hosting, or following a host, in an epoch after `epoch`.
[[nodiscard]] bool hears_later_epoch(Mesh& mesh, const Match& match, std::uint32_t epoch, Time now);

}  // namespace gabion::net
