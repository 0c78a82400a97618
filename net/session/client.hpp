// The role that follows a host's turns, or looks for a host to follow.
//
//                         Welcome that resumes
//     searching ------------------------------------------------------------------+
//         |                                                                       v
//         +-- Welcome --> awaiting_offer -- Offer --> downloading -- last chunk --> following
//                               ^                                                 |
//                               +---------------- a checksum differs -------------+
//
// From any state it goes back to `searching` when the host falls silent, steps down or names a successor.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/link/mesh.hpp"
#include "net/lockstep/replica.hpp"
#include "net/lockstep/snapshot_receiver.hpp"
#include "net/session/admission.hpp"
#include "net/session/election.hpp"
#include "net/session/host_search.hpp"
#include "net/session/session_clock.hpp"
#include "net/session/telemetry.hpp"

namespace gabion::net {

class Client {
public:
    enum class State : std::uint8_t { searching, awaiting_offer, downloading, following };
    /// Why this machine is now to be the host, if it is.
    enum class Promotion : std::uint8_t { none, named, elected };

    Client(Mesh& mesh, Replica& replica, const SessionClock& clock, Admission& admission, Telemetry& telemetry,
           HostSearch search);

    void handle_message(Connection& connection, Message message);
    void handle_disconnect(const Disconnect& disconnect);
    void update();
    void send_commands();

    /// Null while there is no host.
    [[nodiscard]] Channel* host_channel();
    /// While searching, when a host was last heard.
    [[nodiscard]] std::optional<Time> lost_since() const { return has_host() ? std::nullopt : host_heard_at_; }
    [[nodiscard]] std::uint32_t epoch() const { return has_host() ? host_epoch_ : replica_.latest().epoch; }
    /// Null while there is no host.
    [[nodiscard]] const Connection* host_connection() const { return has_host() ? mesh_.find(host_link_) : nullptr; }
    /// The host has begun a new game, which has not yet arrived.
    [[nodiscard]] bool awaits_new_game() const { return has_host() && host_round_ != replica_.runner().match().round; }
    /// Whether turns are overdue, though the host is not yet given up.
    [[nodiscard]] bool is_starved() const;
    [[nodiscard]] const Election& election() const { return election_; }
    [[nodiscard]] Promotion promotion() const { return promotion_; }
    /// While downloading, how much of the snapshot has come.
    [[nodiscard]] std::optional<Fixed> download() const;
    /// Why the client has given up. Empty if it has not.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    [[nodiscard]] bool has_host() const { return state_ != State::searching; }
    [[nodiscard]] bool is_host_link(LinkId link) const { return has_host() && link == host_link_; }
    [[nodiscard]] bool has_lost_host();
    void leave_host();
    void search_for_host();

    void handle_join(Connection& caller, const message::Join& join);
    [[nodiscard]] bool accepts_welcome(const Connection& sender, const message::Welcome& welcome) const;
    void handle_welcome(Connection& host, const message::Welcome& welcome);
    // An error from any of these four costs the sender its link.
    [[nodiscard]] Status handle_host_message(Message message);
    [[nodiscard]] Status handle_offer(const message::SnapshotOffer& offer);
    [[nodiscard]] Status handle_chunk(const message::SnapshotChunk& chunk);
    [[nodiscard]] Status handle_turn(message::ClosedTurn closed);

    void run_due_turns();
    void request_repair_if_out_of_step();
    void send_progress();
    [[nodiscard]] bool has_usable_game() const;

    Mesh& mesh_;
    Replica& replica_;
    const SessionClock& clock_;
    Admission& admission_;
    Telemetry& telemetry_;
    HostSearch search_;
    Election election_;

    State state_ = State::searching;
    Promotion promotion_ = Promotion::none;
    std::string failure_;

    // These mean nothing while searching.
    LinkId host_link_{};
    std::uint32_t host_epoch_ = 0;
    std::uint32_t host_round_ = 0;
    std::uint32_t transfer_id_ = 0;
    Time turn_heard_at_{0};
    /// Set while downloading.
    std::optional<SnapshotReceiver> receiver_;
    /// The host's clock less this machine's, as of the last latency ping.
    std::optional<Time> host_clock_offset_;
    /// Before any host has been heard, the time of the first update.
    std::optional<Time> host_heard_at_;

    std::int32_t host_faults_ = 0;
    RateLimiter repairs_{kRepairRate};
    Time next_turn_at_{0};
    Time next_progress_at_{0};
};

}  // namespace gabion::net
