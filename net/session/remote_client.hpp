// One admitted client, as the host sees it.
//
//                  Welcome that resumes
//     (Join) ------------------------------------------------------------------------------+
//        |                                                                                 v
//        +---> packing ---> offered ---- any Progress ----> downloading ---- Progress ----> following
//                 ^                                                          with a turn   |
//                 +------------------------- Mismatch, or a new game ----------------------+
#pragma once

#include <cstdint>
#include <string>

#include "net/link/channel.hpp"
#include "net/link/rate_limiter.hpp"
#include "net/lockstep/replica.hpp"
#include "net/lockstep/snapshot_sender.hpp"

namespace gabion::net {

class RemoteClient {
public:
    enum class State : std::uint8_t {
        /// The client has been told that a snapshot is coming, and holds the turns that follow it.
        packing,
        /// A snapshot is offered. Chunks could overtake the offer, so none is sent until the client has answered.
        offered,
        downloading,
        /// The client has the game, and needs only turns.
        following,
    };

    /// They last through a reconnection, so that a client cannot renew them by one.
    struct RateLimits {
        RateLimiter commands{kCommandRate};
        RateLimiter command_bytes{kCommandByteRate};
        RateLimiter match_requests{kMatchRequestRate};
        RateLimiter snapshots{kSnapshotRate};
    };

    /// Begins again on a link that has just been admitted. `turn` is the last that the client is known to have.
    void attach(LinkId link, std::uint32_t transfer_id, std::uint32_t turn, Time now);
    /// Takes two transfer ids, from `transfer_id` up.
    void announce_snapshot(Channel& channel, PackedSnapshot snapshot, std::uint32_t transfer_id, Time now);
    /// Offers the snapshot once it is packed, and then sends its chunks. It fails if that is too large to send.
    [[nodiscard]] Status send_snapshot(Channel& channel);
    /// False if the report is of another transfer, or claims more than was sent.
    [[nodiscard]] bool accept_progress(const message::Progress& progress, std::uint32_t latest_turn, Time now);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] LinkId link() const { return link_; }
    [[nodiscard]] std::uint32_t transfer_id() const { return transfer_id_; }
    [[nodiscard]] std::uint32_t last_turn_run() const { return progress_.turn; }
    /// When the client last got further, or was last known to be up to date.
    [[nodiscard]] Time progressed_at() const { return progressed_at_; }
    [[nodiscard]] RateLimits& limits() { return limits_; }

private:
    State state_ = State::following;
    LinkId link_{};
    std::uint32_t transfer_id_ = 0;
    PackedSnapshot packed_;
    SnapshotSender sender_;
    message::Progress progress_;
    Time progressed_at_{0};
    RateLimits limits_;
};

}  // namespace gabion::net
