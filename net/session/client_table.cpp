#include "net/session/client_table.hpp"

#include <algorithm>

#include "sim/match/request_handler.hpp"

namespace gabion::net {
namespace {

/// In turns. A client becomes present once it is this near the end of the log.
constexpr std::uint32_t kCaughtUp = 40;
/// In turns. The host waits for a present player who is further behind than this.
constexpr std::uint32_t kLongestLag = 240;

}  // namespace

// Transfer ids begin at the epoch, so that a report from this machine's earlier spell as host matches none.
ClientTable::ClientTable(Mesh& mesh, Replica& replica, const SessionClock& clock)
    : mesh_(mesh), replica_(replica), clock_(clock), last_transfer_id_(replica.latest().epoch << 16U) {
    heard_at_.fill(clock.now());
}

RemoteClient* ClientTable::find(Seat seat) {
    const auto found = clients_.find(seat);
    return found != clients_.end() ? &found->second : nullptr;
}

message::Welcome ClientTable::welcome_for(Seat seat) const {
    message::Welcome welcome{.seat = seat,
                             .returning = true,
                             .sequence = match().roster[seat.value].sequence,
                             .epoch = match().epoch,
                             .transfer_id = clients_.at(seat).transfer_id(),
                             .others = {},
                             .match = match().id,
                             .round = match().round};
    for (const Player& other : match().roster) {
        if (!other.is_playing() || other.seat == seat) continue;
        welcome.keys.push_back(other.key);
        if (!other.addresses.empty()) welcome.others.push_back(other.addresses.front());
    }
    return welcome;
}

void ClientTable::welcome_again() {
    const PackedSnapshot snapshot = replica_.pack();
    for_each_channel([&](Seat seat, Channel& channel) {
        channel.set_throttled(false);
        channel.send(welcome_for(seat));
        announce(clients_.at(seat), channel, snapshot);
    });
}

void ClientTable::announce(RemoteClient& client, Channel& channel, PackedSnapshot snapshot) {
    client.announce_snapshot(channel, std::move(snapshot), last_transfer_id_ + 1, clock_.now());
    last_transfer_id_ += 2;
}

void ClientTable::welcome(Connection& caller, const message::Join& join, const Admission::Admitted& admitted) {
    if (admitted.vacated_seat != kNoSeat) clients_.erase(admitted.vacated_seat);
    heard_at_[admitted.seat.value] = clock_.now();
    RemoteClient& client = clients_[admitted.seat];
    client.attach(caller.link, ++last_transfer_id_, admitted.resumes ? join.turn : kNoTurn, clock_.now());

    message::Welcome reply = welcome_for(admitted.seat);
    reply.returning = admitted.is_returning;
    reply.resumes = admitted.resumes;
    reply.log_hash = join.log_hash;
    caller.channel.trust();
    caller.channel.set_throttled(false);
    caller.channel.send(reply);
    if (!admitted.resumes) return offer_snapshot(client);
    for (std::uint32_t turn = join.turn; turn != match().turn;)
        caller.channel.send(replica_.log().find(++turn)->closed);
}

void ClientTable::offer_snapshot(RemoteClient& client) {
    Connection* connection = mesh_.find(client.link());
    if (connection == nullptr) return;
    if (!client.limits().snapshots.spend(clock_.now()))
        return mesh_.expel(client.link(), "you have asked for the game too often");
    announce(client, connection->channel, replica_.pack());
}

void ClientTable::send_snapshot_chunks() {
    for_each_channel([&](Seat seat, Channel& channel) {
        RemoteClient& client = clients_.at(seat);
        if (const Status sent = client.send_snapshot(channel); !sent) mesh_.refuse(client.link(), sent.error());
    });
}

bool ClientTable::accept_progress(Seat seat, const message::Progress& progress) {
    if (!clients_.at(seat).accept_progress(progress, match().turn, clock_.now())) return false;
    heard_at_[seat.value] = clock_.now();
    const bool has_caught_up = progress.has_game() && match().turn - progress.turn <= kCaughtUp;
    if (has_caught_up && match().find(seat)->presence != Presence::present && !match().over) {
        Match& amended = replica_.amend_match();
        amended.roster[seat.value].presence = Presence::present;
        match_rules::update_pace(amended);
    }
    return true;
}

void ClientTable::dismiss(Seat seat) {
    if (const RemoteClient* client = find(seat); client != nullptr && !match().over) mesh_.hang_up(client->link());
    clients_.erase(seat);
    if (match().over) return;
    Match& amended = replica_.amend_match();
    Player& player = amended.roster[seat.value];
    player.presence = Presence::away;
    // A seat is held only for somebody who has played in it.
    if (player.role == Role::spectator || (!amended.started && replica_.world().tick == 0_ticks)) player = {seat};
    match_rules::update_pace(amended);
}

void ClientTable::kick(Seat seat) {
    if (const RemoteClient* client = find(seat)) mesh_.refuse(client->link(), "you have been removed from this game");
    clients_.erase(seat);
}

void ClientTable::handle_disconnect(const Disconnect& disconnect) {
    const auto client = std::find_if(clients_.begin(), clients_.end(),
                                     [&](const auto& entry) { return entry.second.link() == disconnect.link; });
    if (client == clients_.end()) return;
    // A client whose link merely closed may be voting for another host, so its seat counts until it times out.
    if (disconnect.cause.empty())
        clients_.erase(client);
    else
        dismiss(client->first);
}

void ClientTable::dismiss_timed_out() {
    for (const Player& player : match().roster) {
        if (!player.is_person() || player.presence == Presence::away || player.seat == replica_.seat()) continue;
        const RemoteClient* client = find(player.seat);
        const bool has_stalled = client != nullptr && clock_.since(client->progressed_at()) > kStallTimeout;
        // An arriving client gets longer: loading a large map takes a while, and nobody is waiting for it.
        const Time timeout = player.presence == Presence::present ? kClientTimeout : kStallTimeout;
        if (!has_stalled && silence_of(player.seat) <= timeout) continue;
        match_rules::pause_for_drop(replica_.amend_match(), player.seat);
        dismiss(player.seat);
    }
}

void ClientTable::dismiss_unheard() {
    for (const Player& player : match().roster) {
        if (player.is_person() && player.seat != replica_.seat() && silence_of(player.seat) > kSuspectTimeout)
            dismiss(player.seat);
    }
}

bool ClientTable::is_heard(Seat seat) const { return clients_.contains(seat) && silence_of(seat) < kSuspectTimeout; }

std::optional<Time> ClientTable::cut_off_since() const {
    // A server has no vote to lose, and never steps down.
    if (match().is_served) return std::nullopt;
    std::size_t unheard = 0;
    Time last_heard{0};
    for (const Player& player : match().roster) {
        if (!player.is_playing() || player.seat == replica_.seat() || silence_of(player.seat) <= kSuspectTimeout)
            continue;
        ++unheard;
        last_heard = std::max(last_heard, heard_at_[player.seat.value]);
    }
    return 2 * unheard > match().playing() && !match().over ? std::optional(last_heard) : std::nullopt;
}

std::optional<Seat> ClientTable::lagging_player() const {
    for (const auto& [seat, client] : clients_) {
        if (match().find(seat)->is_playing() && client.state() == RemoteClient::State::following &&
            match().turn - client.last_turn_run() > kLongestLag)
            return seat;
    }
    return std::nullopt;
}

bool ClientTable::is_sending_snapshot() const {
    for (const auto& [seat, client] : clients_) {
        if (client.state() != RemoteClient::State::following && clock_.since(client.progressed_at()) < kHostTimeout)
            return true;
    }
    return false;
}

}  // namespace gabion::net
