#include "net/session/host.hpp"

#include <algorithm>

#include "net/session/election.hpp"
#include "sim/commands/commands.hpp"
#include "sim/match/chat.hpp"
#include "sim/match/request_handler.hpp"
#include "sim/persist/codec.hpp"

namespace gabion::net {
namespace {

/// Whether a client may have sent the message in an earlier role. Latency pings and snapshot chunks travel outside the
/// ordered stream, so those of a host that has stepped down can arrive after its Join.
bool may_be_left_over(const Message& message) {
    return std::holds_alternative<message::Relay>(message) || std::holds_alternative<message::Redirect>(message) ||
           std::holds_alternative<message::LatencyPing>(message) ||
           std::holds_alternative<message::SnapshotChunk>(message);
}

}  // namespace

Host::Host(Mesh& mesh, Replica& replica, const SessionClock& clock, Admission& admission, Telemetry& telemetry)
    : mesh_(mesh),
      replica_(replica),
      clock_(clock),
      admission_(admission),
      telemetry_(telemetry),
      clients_(mesh, replica, clock),
      orders_(replica.latest()) {
    replica.outbox().resume(match().roster[replica.seat().value].sequence);
    telemetry.set_latencies({});
    if (match().is_served) state_ = State::independent;
}

void Host::handle_message(Connection& connection, Message message) {
    if (const auto* join = std::get_if<message::Join>(&message)) return handle_join(connection, *join);
    const Player* sender = match().find(*connection.key);
    if (sender == nullptr || state_ == State::resigned) return;
    if (std::holds_alternative<message::Farewell>(message)) return clients_.dismiss(sender->seat);
    RemoteClient* client = clients_.find(sender->seat);
    // What a client sent before it was dropped may still be arriving.
    if (client == nullptr || client->link() != connection.link) return;
    if (const Status handled = handle_client_message(*sender, *client, std::move(message)); !handled)
        mesh_.expel(connection.link, handled.error());
}

void Host::handle_join(Connection& caller, const message::Join& join) {
    if (state_ == State::resigned) return admission_.redirect(caller, join, match().find(match().host));
    const std::optional<Admission::Admitted> admitted = admission_.admit(caller, join);
    if (!admitted) return;
    orders_.rewind(match().roster[admitted->seat.value]);
    clients_.welcome(caller, join, *admitted);
}

Status Host::handle_client_message(const Player& sender, RemoteClient& client, Message message) {
    if (std::holds_alternative<message::SubmitCommand>(message))
        return handle_command(sender, client, std::move(message));
    if (auto* moved = std::get_if<message::PointerUpdate>(&message))
        return handle_pointer(sender, std::move(moved->pointer));
    if (const auto* submitted = std::get_if<message::SubmitRequest>(&message)) {
        if (!client.limits().match_requests.spend(clock_.now())) return fail("there are too many requests");
        // The client made the same check before it asked, so this fails only if another request came first.
        std::ignore = grant_request(sender.seat, submitted->request);
    } else if (const auto* progress = std::get_if<message::Progress>(&message)) {
        handle_progress(sender.seat, *progress);
    } else if (const auto* mismatch = std::get_if<message::Mismatch>(&message)) {
        replica_.runner().note_client_mismatch(mismatch->tick);
        clients_.offer_snapshot(client);
    } else if (!may_be_left_over(message)) {
        return fail("only a host sends that");
    }
    return {};
}

Status Host::handle_command(const Player& sender, RemoteClient& client, Message message) {
    const std::size_t size = persist::encode(message).size();
    auto& submitted = std::get<message::SubmitCommand>(message);
    // It was given in the last game, and crossed with the return to the lobby.
    if (!match().started) return {};
    if (sender.role != Role::player) return fail("a spectator cannot command");
    if (std::holds_alternative<order::ReloadRules>(submitted.command)) return fail("a guest cannot change the tables");
    if (size > kLargestCommand) return fail("a command of {} bytes is too large", size);
    if (!client.limits().commands.spend(clock_.now()) ||
        !client.limits().command_bytes.spend(clock_.now(), static_cast<std::int64_t>(size)))
        return fail("there are too many commands");
    accept_command(sender, std::move(submitted));
    return {};
}

void Host::accept_command(const Player& sender, message::SubmitCommand submitted) {
    const std::optional<Proposal> proposal = match_rules::proposal_of(submitted.command);
    if (proposal && match().votes_for(*proposal, sender.side).second > 1) {
        std::ignore = grant_request(sender.seat, match_request::Vote{*proposal});
        // An order for nobody keeps the command's place in the sequence.
        submitted.command = order::Post{};
    }
    orders_.add(sender, std::move(submitted));
}

void Host::count_votes(Proposal proposal, Side side) {
    const auto [votes, needed] = match().votes_for(proposal, side);
    if (votes == 0) return;
    const bool is_possible =
        commands::check(replica_.runner().game(), side, match_rules::command_of(proposal)).has_value();
    if (is_possible && votes < needed) return;
    if (is_possible) orders_.add_for_bot(side, match_rules::command_of(proposal));
    for (Player& player : replica_.amend_match().roster) {
        if (proposal == Proposal::call_night || player.side == side)
            player.votes[static_cast<std::size_t>(proposal)] = false;
    }
}

void Host::add_chat(ChatMessage message) {
    constexpr std::size_t kMostWaitingLines = 500;
    if (chat_.size() < kMostWaitingLines) chat_.push_back(std::move(message));
}

std::vector<Order> Host::take_orders() {
    for (const Player& player : match().roster) {
        for (const Proposal proposal : {Proposal::call_night, Proposal::surrender}) {
            if (player.is_for(proposal)) count_votes(proposal, player.side);
        }
    }
    std::vector<Order> orders = orders_.take_turn(match(), world(), mesh_.is_online());
    for (const Order& order : orders) {
        if (auto notice = match_rules::cancellation_by(match(), world(), order)) add_chat(std::move(*notice));
    }
    return orders;
}

void Host::replace_game(Game game) {
    Match next = match_rules::next_round(match(), world(), game.world);
    replica_.start(std::move(game), std::move(next));
    replica_.outbox().clear();
    replica_.outbox().resume(match().find(replica_.seat())->sequence);
    orders_ = OrderQueue(match());
    clients_.welcome_again();
}

Status Host::handle_pointer(const Player& sender, Pointer pointer) {
    if (pointer.selection.size() > Pointer::kMostSelected) return fail("a cursor makes no sense");
    const bool is_too_soon = telemetry_.has_pointer_newer_than(sender.seat, clock_.now() - 2 * kTurnTime);
    if (sender.role != Role::player || is_too_soon) return {};
    pointer.seat = sender.seat;
    telemetry_.set_pointer(pointer, clock_.now());
    forward_pointer(pointer);
    return {};
}

void Host::handle_progress(Seat seat, const message::Progress& progress) {
    if (!clients_.accept_progress(seat, progress) || progress.echo == 0) return;
    const auto round_trip = static_cast<std::uint16_t>(clock_.now().count() - progress.echo);
    telemetry_.add_latency_sample(seat, round_trip, match().roster.size());
}

Status Host::grant_request(Seat from, const MatchRequest& request) {
    GABION_TRY(match_rules::check(match(), world(), from, request));
    if (auto said = match_rules::message_of(*match().find(from), request)) {
        add_chat(std::move(*said));
        return {};
    }
    if (const auto* kick = std::get_if<match_request::Kick>(&request)) clients_.kick(kick->seat);
    return match_rules::grant(replica_.amend_match(), world(), from, request);
}

void Host::forward_pointer(const Pointer& pointer) {
    clients_.for_each_channel([&](Seat seat, Channel& channel) {
        if (seat == pointer.seat) return;
        const Player& watcher = *match().find(seat);
        if (watcher.role == Role::spectator || world().friendly(watcher.side, match().find(pointer.seat)->side))
            channel.send_once(message::PointerUpdate{pointer});
    });
}

bool Host::is_at_end() const {
    const bool may_play_on =
        match().lingers && world().scenario.has_dawns && world().colony(kFirstSide).outcome == Outcome::won;
    const bool is_out_of_time = match().end >= 0_ticks && world().tick >= match().end;
    return match().started && ((world().over() && !may_play_on && !match().lasts) || is_out_of_time);
}

void Host::run_and_broadcast(Turn turn) {
    const TurnLog::Entry& entry = replica_.close_turn(std::move(turn), chat_, clock_.now());
    clients_.for_each_channel([&](Seat /*seat*/, Channel& channel) { channel.send(entry.closed); });
}

void Host::close_turn() {
    if (match().over || state_ == State::resigned) return;
    while (auto own = replica_.outbox().next(clock_.now(), false))
        accept_command(*match().find(replica_.seat()), std::move(*own));
    if (match().is_served && match().started && !match().paused && match().is_deserted())
        std::ignore = grant_request(match().host, match_request::Pause{});
    if (!is_at_end()) {
        const bool runs = match().started && !match().paused && !world().over() && match().countdown_turns() == 0;
        std::int32_t ticks = runs ? match().speed : 0;
        if (match().end >= 0_ticks) ticks = std::clamp((match().end - world().tick).value, 0, ticks);
        run_and_broadcast({take_orders(), static_cast<std::uint8_t>(ticks)});
    }
    if (is_at_end()) end_match();
}

void Host::end_match() {
    replica_.amend_match().over = true;
    run_and_broadcast({});
}

const Player* Host::choose_successor() {
    const auto is_heard = [&](const Player& each) { return each.is_playing() && clients_.is_heard(each.seat); };
    const Player* able = match().first([&](const Player& each) {
        const message::Heartbeat* heartbeat = is_heard(each) ? mesh_.latest_heartbeat(each, kLinkTimeout) : nullptr;
        return heartbeat != nullptr && heartbeat->can_host;
    });
    return able != nullptr ? able : match().first(is_heard);
}

void Host::resign() {
    if (match().over || state_ == State::resigned) return;
    state_ = State::resigned;
    const Player* successor = choose_successor();
    if (successor == nullptr) {
        // Players who are not heard just now may yet carry on among themselves.
        if (match().playing() <= 1) end_match();
        return;
    }
    Match& next = replica_.amend_match();
    match_rules::change_host(next, successor->seat, epoch_after(next.epoch, successor->seat));
    match_rules::update_pace(next);
    run_and_broadcast({take_orders()});
}

void Host::become_independent() {
    state_ = State::independent;
    clients_.dismiss_unheard();
}

void Host::send_latency_pings() {
    constexpr Time kPingPeriod{500};
    if (clock_.now() < next_ping_at_) return;
    next_ping_at_ = clock_.now() + kPingPeriod;
    const message::LatencyPing ping{static_cast<std::uint16_t>(clock_.now().count()), telemetry_.latencies()};
    clients_.for_each_channel([&](Seat /*seat*/, Channel& channel) { channel.send_once(ping, true); });
}

void Host::update() {
    // After a long stall the host takes up from now, and does not race through the turns that it missed.
    constexpr Time kLongestCatchUp{500};
    if (state_ == State::resigned) return;
    const Time now = clock_.now();
    const bool is_cut_off = cut_off_since().has_value();
    if (!is_cut_off && !match().over) clients_.dismiss_timed_out();
    const bool waits = is_cut_off || clients_.lagging_player();
    next_turn_at_ = std::max(next_turn_at_.value_or(now), now - kLongestCatchUp);
    for (; *next_turn_at_ <= now; *next_turn_at_ += kTurnTime) {
        if (!waits) close_turn();
        send_latency_pings();
    }
    clients_.send_snapshot_chunks();
}

}  // namespace gabion::net
