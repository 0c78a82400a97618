// Choosing a new host when the old one has gone silent.
//
// Every survivor votes in its pulse for the lowest seat that could host, and passes that seat any turns that it lacks.
// A takeover needs the votes of a strict majority of the players who were present, the lost host counted, so of two
// parts of a split game at most one can elect.
#pragma once

#include "net/peer.hpp"

namespace gabion::net {

class Election {
public:
    /// Call each update while there is no host. True when this machine has won.
    [[nodiscard]] bool count_votes(Peer& peer);
    [[nodiscard]] Seat vote() const { return vote_; }
    [[nodiscard]] bool is_fit() const { return fit_; }

private:
    Seat vote_ = kNoSeat;
    bool fit_ = false;
    std::optional<Time> leading_since_;
};

/// Sends a searching peer the turns by which this log continues his.
void relay_turns(Peer& peer, Contact& contact);
/// Whether a player of this match has lately spoken for a host of a later epoch than that.
[[nodiscard]] bool hears_later_epoch(Peer& peer, std::uint32_t epoch);

}  // namespace gabion::net
