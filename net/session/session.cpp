#include "net/session/session.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/match/request_handler.hpp"

namespace gabion::net {

Session::Session(std::unique_ptr<Transport> transport, Credentials self)
    : self_(std::move(self)),
      mesh_(std::move(transport), self_.token),
      replica_(mesh_.key()),
      admission_(mesh_, replica_, clock_, rendezvous_, self_) {}

Session::Session(Game game, const HostTerms& terms, std::unique_ptr<Transport> transport, Credentials self)
    : Session(std::move(transport), std::move(self)) {
    Match match = first_match(game.world, terms, mesh_, self_);
    replica_.start(std::move(game), std::move(match));
    become_host();
}

Session::Session(std::vector<std::string> addresses, std::unique_ptr<Transport> transport, Credentials self)
    : Session(std::move(transport), std::move(self)) {
    become_client(std::move(addresses));
}

Session::Phase Session::phase() const {
    if (has_stopped()) return failure_.empty() ? Phase::ended : Phase::failed;
    if (!has_game()) return Phase::joining;
    const std::optional<Time> lost_at = host_ ? host_->cut_off_since() : client_->lost_since();
    if (!lost_at) return Phase::playing;
    return clock_.awake_since(*lost_at) > kStrandedTimeout ? Phase::stranded : Phase::searching;
}

Side Session::side() const { return match().find(seat()) != nullptr ? match().find(seat())->side : kFirstSide; }

bool Session::may_command() const {
    if (has_stopped() || !has_game() || !match().started || (client_ && client_->awaits_new_game())) return false;
    const Player* own = match().find(seat());
    return own != nullptr && own->role == Role::player;
}

void Session::issue(Command command) {
    if (is_online() && std::holds_alternative<order::ReloadRules>(command)) return;
    if (may_command()) replica_.outbox().add(std::move(command), clock_.now());
}

void Session::issue_for(Side side, Command command) {
    if (host_) host_->issue_for_bot(side, std::move(command));
}

Status Session::ask(const MatchRequest& wanted) {
    if (has_stopped() || !has_game()) return fail("No game is being played.");
    if (host_) return host_->grant_request(seat(), wanted);
    GABION_TRY(match_rules::check(replica_.latest(), game().world, seat(), wanted));
    Channel* channel = client_->host_channel();
    if (channel == nullptr) return fail("There is no host to ask just now.");
    if (!match_requests_.spend(clock_.now())) return fail("Not so fast.");
    channel->send(message::SubmitRequest{wanted});
    return {};
}

void Session::replace_game(Game game) {
    if (host_ && !has_stopped()) host_->replace_game(std::move(game));
}

std::optional<Seat> Session::awaited() const {
    if (has_stopped() || !has_game()) return std::nullopt;
    if (host_) return host_->lagging_player();
    return client_->is_starved() ? std::optional(replica_.latest().host) : std::nullopt;
}

std::optional<InviteSecret> Session::invite_secret() const {
    if (has_game()) return replica_.latest().invite_secret;
    return self_.invite ? std::optional(self_.invite->secret) : std::nullopt;
}

void Session::use_stun(const Address& server) {
    mesh_.transport().helpers().stun.start(server, mesh_.transport().local_address({}).is_loopback());
}

void Session::use_relay(const Address& relay) {
    mesh_.transport().helpers().relay.start(relay, Invite{.secret = invite_secret().value()}.room(),
                                            mesh_.transport().local_address({}).is_loopback());
}

Status Session::accept_reply(std::string_view text) {
    if (!host_ || !is_online()) return fail("only the host takes a reply");
    const Result<Reply> reply = Reply::parse(text, match().invite_secret);
    GABION_TRY(reply);
    replica_.amend_match().is_by_invite = true;
    rendezvous_.punch(reply->outside);
    return {};
}

void Session::note_ways() {
    if (client_) {
        if (const Connection* host = client_->host_connection()) path_ = rendezvous_.path_of(*host);
        return;
    }
    std::optional<Path> worst;
    for (const Player& player : match().roster) {
        if (const Connection* connection = player.presence == Presence::present ? mesh_.find(player.key) : nullptr)
            worst = std::max(worst.value_or(Path::direct), rendezvous_.path_of(*connection));
    }
    path_ = worst.value_or(path_);
    if (rendezvous_.uses_helpers() && !match().is_by_invite) replica_.amend_match().is_by_invite = true;
    if (const ServerContact& relay = helpers().relay.contact();
        relay.is_answering() && relay.server()->text() != match().relay)
        replica_.amend_match().relay = relay.server()->text();
}

void Session::point(Pointer pointer) {
    constexpr Time kMovingPeriod{200};
    constexpr Time kRestingPeriod{1000};
    pointer.seat = seat();
    pointer.selection.resize(std::min(pointer.selection.size(), Pointer::kMostSelected));
    const Time period = pointer == last_pointer_ ? kRestingPeriod : kMovingPeriod;
    if (!may_command() || clock_.since(pointer_sent_at_) < period) return;
    last_pointer_ = pointer;
    pointer_sent_at_ = clock_.now();
    if (host_)
        host_->forward_pointer(pointer);
    else if (Channel* channel = client_->host_channel())
        channel->send_once(message::PointerUpdate{std::move(pointer)});
}

void Session::update(Time now) {
    if (is_done()) return;
    clock_.advance(now);
    receive_messages();
    if (!has_stopped()) change_role_if_due();
    if (host_) {
        host_->update();
    } else if (!has_stopped() && failure_.empty()) {
        client_->update();
        failure_ = client_->failure();
        if (Channel* host = client_->host_channel(); host != nullptr && !download()) art_.update(*host, now);
    }
    stop_if_over();
    if (is_online() && !has_stopped()) rendezvous_.update(now);
    if (is_online() && has_game()) maintain_links();
    mesh_.flush(now);
    if (has_stopped()) close_if_finished();
}

void Session::send_now() {
    if (client_ && !has_stopped()) client_->send_commands();
    if (!is_done()) mesh_.flush(clock_.now());
}

void Session::close_turn() {
    if (host_) host_->close_turn();
    stop_if_over();
}

void Session::receive_messages() {
    for (Envelope& envelope : mesh_.receive(clock_.now(), replica_.latest().lock.salt)) dispatch(std::move(envelope));
    for (const Disconnect& disconnect : mesh_.take_disconnects()) {
        if (host_) {
            host_->handle_disconnect(disconnect);
        } else if (!has_stopped()) {
            client_->handle_disconnect(disconnect);
            failure_ = client_->failure();
        }
    }
}

void Session::dispatch(Envelope envelope) {
    Connection* connection = mesh_.find(envelope.link);
    if (connection == nullptr) return;
    if (const auto* heartbeat = std::get_if<message::Heartbeat>(&envelope.message))
        return handle_heartbeat(*connection, *heartbeat);
    if (const auto* chunk = std::get_if<message::ArtChunk>(&envelope.message)) {
        if (client_ && client_->host_connection() == connection) art_.receive(*chunk, clock_.now());
        return;
    }
    if (const auto* request = std::get_if<message::ArtRequest>(&envelope.message)) {
        const Player* guest = host_ ? match().find(*connection->key) : nullptr;
        if (guest != nullptr && guest->presence != Presence::away) art_.answer(*connection, *request, clock_.now());
        return;
    }
    if (std::holds_alternative<message::Farewell>(envelope.message)) connection->said_farewell = true;
    if (std::holds_alternative<message::Join>(envelope.message) && !connection->joins.spend(clock_.now()))
        return mesh_.expel(envelope.link, "there are too many requests for a seat");
    if (host_)
        host_->handle_message(*connection, std::move(envelope.message));
    else if (!has_stopped())
        client_->handle_message(*connection, std::move(envelope.message));
}

void Session::handle_heartbeat(Connection& connection, const message::Heartbeat& heartbeat) {
    const Match& match = replica_.latest();
    const Player* sender = has_game() ? match.find(*connection.key) : nullptr;
    if (sender == nullptr) return;
    if (heartbeat.match == match.id) {
        connection.heartbeat = heartbeat;
        connection.heartbeat_at = clock_.now();
    } else if (heartbeat.split_from == match.id && heartbeat.state == PeerState::hosting) {
        // Only a machine that slept gives way. A host that was awake has played on, and no client may undo that.
        if (clock_.has_just_woken() && sender->role == Role::player) connection.is_successor = true;
        if (connection.is_successor) connection.heartbeat.reset();
    }
}

void Session::become_host() {
    client_.reset();
    host_.emplace(mesh_, replica_, clock_, admission_, telemetry_);
}

void Session::become_client(std::vector<std::string> addresses) {
    host_.reset();
    HostSearch search(mesh_, replica_, clock_, rendezvous_, self_, std::move(addresses));
    client_.emplace(mesh_, replica_, clock_, admission_, telemetry_, std::move(search));
}

void Session::change_role_if_due() {
    if (client_) {
        const Client::Promotion promotion = client_->promotion();
        if (promotion != Client::Promotion::none) take_over(promotion == Client::Promotion::elected);
        return;
    }
    if (host_->state() != Host::State::hosting) return;
    const std::vector<Connection*> connections = mesh_.connections();
    const bool has_successor =
        std::any_of(connections.begin(), connections.end(), [](const Connection* each) { return each->is_successor; });
    const Match& match = replica_.latest();
    if (has_successor || hears_later_epoch(mesh_, match, match.epoch, clock_.now())) become_client({});
}

void Session::take_over(bool begins_epoch) {
    replica_.become_authoritative(clock_.now());
    Match& match = replica_.amend_match();
    if (begins_epoch) {
        match_rules::pause_for_drop(match, match.host);
        match_rules::change_host(match, seat(), epoch_after(match.epoch, seat()));
    }
    match.roster[seat().value].presence = Presence::present;
    match_rules::update_pace(match);
    become_host();
}

void Session::go_on_until_found() {
    if (host_ && phase() == Phase::stranded) host_->dismiss_unheard();
}

void Session::go_on_alone() {
    if (phase() != Phase::stranded) return;
    if (host_) return host_->become_independent();
    if (const Player* own = replica_.own_player(); own == nullptr || own->role != Role::player) return;
    take_over(true);
    // The others may be playing on elsewhere, and must not take this game for theirs.
    Match& match = replica_.amend_match();
    split_from_ = std::exchange(match.id, new_match_id());
    for (Player& player : match.roster) {
        if (player.is_person() && player.seat != seat()) player.presence = Presence::away;
    }
    for (Connection* connection : mesh_.connections()) connection->heartbeat.reset();
}

message::Heartbeat Session::make_heartbeat() {
    const Match& match = replica_.latest();
    message::Heartbeat heartbeat{.match = match.id,
                                 .epoch = client_ ? client_->epoch() : match.epoch,
                                 .turn = match.turn,
                                 .log_hash = match.log_hash};
    if (has_stopped() && !(host_ && match.over)) {
        heartbeat.state = PeerState::finished;
    } else if (host_) {
        heartbeat.state = PeerState::hosting;
        heartbeat.split_from = split_from_;
    } else if (client_->lost_since()) {
        heartbeat.state = PeerState::searching;
        heartbeat.can_host = client_->election().can_host();
        heartbeat.vote = client_->election().vote();
    } else {
        const std::size_t others_linked =
            match.count([&](const Player& each) { return each.is_playing() && mesh_.find(each.key) != nullptr; });
        heartbeat.state = PeerState::following;
        heartbeat.can_host = !replica_.runner().out_of_step() && others_linked + 1 >= match.playing();
    }
    return heartbeat;
}

bool Session::is_heartbeat_due(const message::Heartbeat& heartbeat) {
    // The slow heartbeats are what hold a path open through NAT.
    constexpr Time kSlowPeriod{2000};
    constexpr Time kQuickPeriod{200};
    if (std::tie(heartbeat.state, heartbeat.vote, heartbeat.can_host) !=
        std::tie(last_heartbeat_.state, last_heartbeat_.vote, last_heartbeat_.can_host))
        return true;
    const auto is_searching = [&](const Connection* peer) {
        return peer->heartbeat && peer->heartbeat->state == PeerState::searching &&
               clock_.since(peer->heartbeat_at) < kSuspectTimeout;
    };
    const std::vector<Connection*> peers = mesh_.connections();
    const bool is_unsettled = phase() != Phase::playing || std::any_of(peers.begin(), peers.end(), is_searching);
    return clock_.since(heartbeat_sent_at_) >= (is_unsettled ? kQuickPeriod : kSlowPeriod);
}

void Session::maintain_links() {
    if (clock_.now() < next_maintenance_at_) return;
    next_maintenance_at_ = clock_.now() + kTurnTime;
    const Match& match = replica_.latest();
    for (Connection* connection : mesh_.connections()) {
        if (match.find(*connection->key) != nullptr) connection->channel.trust();
        if (match.over) relay_turns(replica_.log(), *connection);
    }
    const message::Heartbeat heartbeat = make_heartbeat();
    const bool is_due = is_heartbeat_due(heartbeat);
    if (is_due) {
        last_heartbeat_ = heartbeat;
        heartbeat_sent_at_ = clock_.now();
    }
    if (is_due && !has_stopped()) note_ways();
    // Spectators have no need of one another, unless one of them is a server.
    const auto only_watches = [&](const Player* each) {
        return each != nullptr && each->role == Role::spectator && each->seat != match.host;
    };
    const bool watches = only_watches(replica_.own_player());
    for (const Player& player : match.roster) {
        if (!player.is_person() || player.key == mesh_.key() || (watches && only_watches(&player))) continue;
        Connection* connection = mesh_.find(player.key);
        if (connection != nullptr && is_due) connection->channel.send_once(heartbeat, true);
        const bool is_wanted = player.presence != Presence::away || host_ || heartbeat.state == PeerState::searching;
        const bool is_linked = connection != nullptr && clock_.since(connection->channel.last_heard()) < kHostTimeout;
        if (has_stopped() || !is_wanted || is_linked) continue;
        // Both ends dial, which is what opens a path between two machines that are behind NAT.
        for (const std::string& address : player.addresses) std::ignore = mesh_.dial(address);
    }
}

void Session::stop_if_over() {
    if (has_stopped()) return;
    if (!failure_.empty())
        stop(State::leaving);
    else if (has_game() && match().over && !replica_.runner().out_of_step())
        stop(State::lingering);
}

void Session::leave() {
    switch (state_) {
        case State::running:
            if (host_) host_->resign();
            stop(State::leaving);
            break;
        case State::lingering:
            // A client said its farewell when it saw the end, and a host has not yet.
            if (host_)
                stop(State::leaving);
            else
                state_ = State::leaving;
            break;
        case State::leaving:
        case State::closed: break;
    }
}

void Session::stop(State next) {
    if (is_online() && has_game() && !has_stopped()) note_ways();
    state_ = is_online() ? next : State::closed;
    stopped_at_ = clock_.now();
    replica_.runner().finish_recording();
    // A host that has ended the match stays, to repair or to tell any client that needs it.
    if (host_ && next == State::lingering) return;
    for (Connection* connection : mesh_.connections()) connection->channel.send(message::Farewell{});
}

bool Session::awaits_farewell() {
    const Match& match = replica_.latest();
    const std::vector<Connection*> connections = mesh_.connections();
    for (const Player& player : match.roster) {
        if (!player.is_person() || player.presence == Presence::away || player.seat == match.host) continue;
        const auto is_linked = [&](const Connection* each) { return each->key == player.key; };
        const auto has_gone = [&](const Connection* each) { return is_linked(each) && each->said_farewell; };
        if (std::any_of(connections.begin(), connections.end(), is_linked) &&
            std::none_of(connections.begin(), connections.end(), has_gone))
            return true;
    }
    return false;
}

void Session::close_if_finished() {
    constexpr Time kLongestFarewell{2000};
    const Time waited = clock_.since(stopped_at_);
    // A machine that saw the end stays until the others have, in case the host dies before it has told them.
    const bool may_wait = waited < kClientTimeout || (host_ && host_->is_sending_snapshot());
    if (state_ == State::lingering && may_wait && awaits_farewell()) return;
    if (!mesh_.is_flushed() && waited < kLongestFarewell) return;
    mesh_.close();
    state_ = State::closed;
}

}  // namespace gabion::net
