#include "net/session/client.hpp"

#include <algorithm>
#include <utility>

namespace gabion::net {

Client::Client(Mesh& mesh, Replica& replica, const SessionClock& clock, Admission& admission, Telemetry& telemetry,
               HostSearch search)
    : mesh_(mesh),
      replica_(replica),
      clock_(clock),
      admission_(admission),
      telemetry_(telemetry),
      search_(std::move(search)) {
    if (replica.has_game()) host_heard_at_ = clock.now();
}

Channel* Client::host_channel() {
    Connection* connection = has_host() ? mesh_.find(host_link_) : nullptr;
    return connection != nullptr ? &connection->channel : nullptr;
}

std::optional<Fixed> Client::download() const {
    return state_ == State::downloading ? std::optional(receiver_->share_received()) : std::nullopt;
}

bool Client::is_starved() const {
    constexpr Time kOverdue{700};
    return state_ == State::following && clock_.since(turn_heard_at_) > kOverdue;
}

void Client::update() {
    if (!host_heard_at_) host_heard_at_ = clock_.now();
    if (replica_.has_game()) run_due_turns();
    if (has_host() && has_lost_host()) leave_host();
    if (!has_host()) return search_for_host();
    request_repair_if_out_of_step();
    send_commands();
    if (clock_.now() >= next_progress_at_) send_progress();
}

bool Client::has_lost_host() {
    const Connection* host = mesh_.find(host_link_);
    if (host == nullptr || clock_.since(host->channel.last_heard()) > kHostTimeout) return true;
    if (clock_.since(*host_heard_at_) > (state_ == State::downloading ? kStallTimeout : kHostTimeout)) return true;
    // A way has opened that needs no relay, and the client asks for its seat again by that.
    if (state_ == State::following && host->remote.is_relayed && !mesh_.find(*host->key)->remote.is_relayed)
        return true;
    const bool has_stepped_down = host->heartbeat && host->heartbeat->state == PeerState::searching;
    return has_stepped_down || hears_later_epoch(mesh_, replica_.latest(), host_epoch_, clock_.now());
}

void Client::leave_host() {
    if (Channel* channel = host_channel()) channel->expect_snapshot(false);
    state_ = State::searching;
    receiver_.reset();
    host_clock_offset_.reset();
    election_ = {};
    search_.restart();
}

void Client::search_for_host() {
    if (replica_.has_game()) {
        if (replica_.latest().over && !replica_.runner().out_of_step()) return;
        if (election_.count_votes(mesh_, replica_, clock_.now())) {
            promotion_ = Promotion::elected;
            return;
        }
    }
    if (const Status searched = search_.update(*host_heard_at_); !searched) failure_ = searched.error();
}

void Client::handle_disconnect(const Disconnect& disconnect) {
    constexpr std::int32_t kMostHostFaults = 3;
    const bool is_newcomer = !replica_.has_game();
    const bool was_host = is_host_link(disconnect.link);
    const bool might_have_hosted = was_host || is_newcomer || (!has_host() && disconnect.was_asked);
    if (!disconnect.cause.empty() && might_have_hosted && search_.trusts(disconnect.key)) {
        if (disconnect.is_final)
            failure_ = disconnect.cause;
        else if (is_newcomer || ++host_faults_ >= kMostHostFaults)
            failure_ = "the host sent something that cannot be used: " + disconnect.cause;
    }
    if (was_host) leave_host();
}

void Client::handle_message(Connection& connection, Message message) {
    Status handled;
    if (const auto* join = std::get_if<message::Join>(&message)) {
        handle_join(connection, *join);
    } else if (const auto* welcome = std::get_if<message::Welcome>(&message)) {
        if (accepts_welcome(connection, *welcome)) handle_welcome(connection, *welcome);
    } else if (const auto* redirect = std::get_if<message::Redirect>(&message)) {
        search_.handle_redirect(connection, *redirect);
    } else if (auto* relay = std::get_if<message::Relay>(&message)) {
        const Match& match = replica_.latest();
        if (!has_host() && match.find(*connection.key) != nullptr && relay->follows_log_hash == match.log_hash)
            handled = handle_turn(std::move(relay->closed));
    } else if (is_host_link(connection.link)) {
        handled = handle_host_message(std::move(message));
    }
    if (!handled) mesh_.expel(connection.link, handled.error());
}

void Client::handle_join(Connection& caller, const message::Join& join) {
    caller.restarted_at = join.has_game() ? std::nullopt : std::optional(clock_.now());
    const Match& match = replica_.latest();
    const bool knows_host = has_host() && replica_.has_game();
    admission_.redirect(caller, join, knows_host ? match.find(match.host) : nullptr);
}

bool Client::accepts_welcome(const Connection& sender, const message::Welcome& welcome) const {
    if (!sender.asked_at) return false;
    if (!has_host() || is_host_link(sender.link)) return true;
    // A host that was asked on two links sends its turns on the one that it answered last, whichever answer comes
    // first.
    const Connection* host = host_connection();
    return host != nullptr && host->key == sender.key && welcome.transfer_id > transfer_id_;
}

void Client::handle_welcome(Connection& host, const message::Welcome& welcome) {
    leave_host();
    // The log may have grown since the Join was sent, and then the search sends another.
    if (welcome.resumes && (!replica_.has_game() || welcome.log_hash != replica_.latest().log_hash)) return;
    state_ = welcome.resumes ? State::following : State::awaiting_offer;
    host_link_ = host.link;
    host_epoch_ = welcome.epoch;
    host_round_ = welcome.round;
    transfer_id_ = welcome.transfer_id;
    host_heard_at_ = turn_heard_at_ = clock_.now();
    host.heartbeat.reset();
    host.is_successor = false;
    if (!welcome.returning || welcome.match != replica_.latest().id || welcome.round != replica_.latest().round)
        replica_.outbox().clear();
    replica_.outbox().resume(welcome.sequence);
    replica_.set_seat(welcome.seat);
    search_.handle_welcome(host, welcome);
    send_progress();
}

Status Client::handle_host_message(Message message) {
    if (auto* closed = std::get_if<message::ClosedTurn>(&message)) {
        if (state_ != State::downloading) host_heard_at_ = clock_.now();
        turn_heard_at_ = clock_.now();
        return handle_turn(std::move(*closed));
    }
    if (const auto* chunk = std::get_if<message::SnapshotChunk>(&message)) return handle_chunk(*chunk);
    if (const auto* offer = std::get_if<message::SnapshotOffer>(&message)) return handle_offer(*offer);
    if (auto* ping = std::get_if<message::LatencyPing>(&message)) {
        if (ping->latencies.size() > kMostSeats) return fail("there are too many seats");
        if (state_ == State::following) host_heard_at_ = clock_.now();
        host_clock_offset_ = Time(ping->sent_at) - clock_.now();
        telemetry_.set_latencies(std::move(ping->latencies));
    } else if (const auto* moved = std::get_if<message::PointerUpdate>(&message)) {
        if (moved->pointer.seat.value < kMostSeats) telemetry_.set_pointer(moved->pointer, clock_.now());
    }
    return {};
}

Status Client::handle_offer(const message::SnapshotOffer& offer) {
    const bool was_announced = state_ == State::downloading && !receiver_->knows_size();
    if (state_ != State::awaiting_offer && !was_announced) return fail("a game was offered that was not asked for");
    if (!was_announced) receiver_.emplace();
    state_ = State::downloading;
    GABION_TRY(receiver_->accept(offer));
    transfer_id_ = offer.transfer_id;
    host_heard_at_ = clock_.now();
    host_channel()->expect_snapshot(true);
    send_progress();
    return {};
}

Status Client::handle_chunk(const message::SnapshotChunk& chunk) {
    constexpr std::size_t kBytesBetweenReports = 4096;
    if (state_ != State::downloading || chunk.transfer_id != transfer_id_) return {};
    GABION_TRY(receiver_->receive_chunk(chunk));
    host_heard_at_ = clock_.now();
    if (!receiver_->is_complete()) {
        if (receiver_->bytes_received() % kBytesBetweenReports == 0 || clock_.now() >= next_progress_at_)
            send_progress();
        return {};
    }
    Result<persist::Restored> snapshot = receiver_->unpack();
    std::vector<message::ClosedTurn> held_turns = receiver_->take_held_turns();
    state_ = State::following;
    receiver_.reset();
    host_channel()->expect_snapshot(false);
    GABION_TRY(snapshot);
    GABION_TRY(replica_.load_snapshot(std::move(*snapshot), clock_.now()));
    send_progress();
    for (message::ClosedTurn& closed : held_turns) {
        GABION_TRY(handle_turn(std::move(closed)));
    }
    return {};
}

Status Client::handle_turn(message::ClosedTurn closed) {
    if (state_ == State::downloading) return receiver_->hold_turn(std::move(closed));
    if (!replica_.has_game()) return fail("a turn came before the game");
    const std::uint32_t epoch_before = epoch();
    GABION_TRY(replica_.append_turn(std::move(closed)));
    if (replica_.latest().epoch <= epoch_before) return {};
    // The host has named a successor.
    const Player* own = replica_.own_player();
    if (own != nullptr && own->role == Role::player && own->seat == replica_.latest().host)
        promotion_ = Promotion::named;
    leave_host();
    return {};
}

void Client::run_due_turns() {
    // A late turn delays all that follow, which builds a buffer as long as the jitter. Playing a little fast drains it
    // again, and a real backlog is run as quickly as it can be.
    constexpr Time kShortTurn = kTurnTime - Time(6);
    constexpr std::uint32_t kLongestBuffer = 4;
    constexpr Tick kMostAtOnce = 400_ticks;
    const Time now = clock_.now();
    const Tick start = replica_.world().tick;
    if (replica_.turns_not_run() == 0) next_turn_at_ = std::max(next_turn_at_, now);
    while (replica_.turns_not_run() > 0 && replica_.world().tick - start < kMostAtOnce &&
           (now >= next_turn_at_ || replica_.turns_not_run() > kLongestBuffer)) {
        next_turn_at_ = std::min(next_turn_at_, now) + kShortTurn;
        if (!replica_.run_next_turn(now)) return;
    }
}

void Client::request_repair_if_out_of_step() {
    const std::optional<Tick> mismatch = replica_.runner().out_of_step();
    if (!mismatch || state_ != State::following) return;
    if (!repairs_.spend(clock_.now())) {
        failure_ = fmt::format(
            "this machine fell out of step again at tick {}, after {} repairs in a row; the reports say how",
            mismatch->value, kRepairRate.burst);
        return;
    }
    state_ = State::awaiting_offer;
    host_channel()->send(message::Mismatch{*mismatch});
}

bool Client::has_usable_game() const {
    switch (state_) {
        case State::following: return replica_.has_game();
        // Until the host has seen the request for a repair, it goes on judging this client by its turns.
        case State::awaiting_offer: return replica_.has_game() && replica_.runner().out_of_step().has_value();
        case State::searching:
        case State::downloading: return false;
    }
    return false;
}

void Client::send_progress() {
    constexpr Time kProgressPeriod{250};
    Channel* channel = host_channel();
    if (channel == nullptr) return;
    next_progress_at_ = clock_.now() + kProgressPeriod;
    message::Progress progress{.transfer_id = transfer_id_};
    if (state_ == State::downloading) progress.snapshot_bytes = static_cast<std::uint32_t>(receiver_->bytes_received());
    if (has_usable_game()) progress.turn = replica_.runner().match().turn;
    if (host_clock_offset_) progress.echo = static_cast<std::uint16_t>((clock_.now() + *host_clock_offset_).count());
    channel->send_once(progress, true);
}

void Client::send_commands() {
    Channel* channel = host_channel();
    if (channel == nullptr) return;
    while (const auto command = replica_.outbox().next(clock_.now(), true)) channel->send(*command);
}

}  // namespace gabion::net
