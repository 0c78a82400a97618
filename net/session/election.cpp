#include "net/session/election.hpp"

#include <algorithm>

namespace gabion::net {
namespace {

/// A searching client sends several heartbeats in this time.
constexpr Time kFreshVote{1500};
/// A majority waits this long for the rest, who may hold later turns, and twice as long for those turns.
constexpr Time kGrace{1200};
/// A restarted client asks for a seat twice in this time.
constexpr Time kFreshRestart{6000};

/// What the other searching peers' heartbeats say. The counts include this machine.
struct VoteCount {
    std::size_t players_heard = 0;
    std::size_t votes_for_self = 0;
    bool everybody_voted = true;
    bool hears_later_turn = false;
    bool hears_later_epoch = false;
    /// The lowest other seat that could host.
    Seat lowest_candidate = kNoSeat;
};

VoteCount read_votes(Mesh& mesh, const Match& match, const Player& own) {
    VoteCount count;
    count.players_heard = count.votes_for_self = own.is_playing() ? 1 : 0;
    for (const Player& player : match.roster) {
        if (&player == &own) continue;
        const message::Heartbeat* heartbeat = mesh.latest_heartbeat(player, kFreshVote);
        if (heartbeat == nullptr || heartbeat->state != PeerState::searching) {
            if (player.is_person() && player.presence != Presence::away && player.seat != match.host)
                count.everybody_voted = false;
            continue;
        }
        if (player.is_playing()) ++count.players_heard;
        if (player.is_playing() && heartbeat->vote == own.seat) ++count.votes_for_self;
        if (heartbeat->epoch > match.epoch) count.hears_later_epoch = true;
        if (heartbeat->epoch == match.epoch && heartbeat->turn > match.turn) count.hears_later_turn = true;
        if (heartbeat->can_host && player.role == Role::player)
            count.lowest_candidate = std::min(count.lowest_candidate, player.seat);
    }
    return count;
}

/// Whether every other player has come back with no game, so that the only copy of it is here.
bool have_all_others_restarted(Mesh& mesh, const Match& match, const Player& own, Time now) {
    const auto may_have_game = [&](const Player& each) {
        if (&each == &own || each.role != Role::player || each.presence == Presence::away) return false;
        const Connection* connection = mesh.find(each.key);
        return connection == nullptr || !connection->restarted_at || now - *connection->restarted_at > kFreshRestart;
    };
    return own.role == Role::player && own.presence != Presence::away && own.seat != match.host &&
           match.first(may_have_game) == nullptr;
}

bool hosts_or_follows(const message::Heartbeat& heartbeat) {
    return heartbeat.state == PeerState::hosting || heartbeat.state == PeerState::following;
}

}  // namespace

bool hears_later_epoch(Mesh& mesh, const Match& match, std::uint32_t epoch, Time now) {
    for (const Connection* connection : mesh.connections()) {
        const std::optional<message::Heartbeat>& heartbeat = connection->heartbeat;
        if (!heartbeat || heartbeat->epoch <= epoch || !hosts_or_follows(*heartbeat) ||
            now - connection->heartbeat_at > kSuspectTimeout)
            continue;
        if (const Player* player = match.find(*connection->key); player != nullptr && player->role == Role::player)
            return true;
    }
    return false;
}

void relay_turns(const TurnLog& log, Connection& connection) {
    const std::optional<message::Heartbeat>& heartbeat = connection.heartbeat;
    if (!heartbeat || heartbeat->state != PeerState::searching ||
        !log.continues_from(heartbeat->turn, heartbeat->log_hash))
        return;
    connection.last_relayed_turn = std::max(connection.last_relayed_turn, heartbeat->turn);
    while (const TurnLog::Entry* entry = log.find(connection.last_relayed_turn + 1)) {
        connection.channel.send(message::Relay{entry->log_hash_before, entry->closed});
        ++connection.last_relayed_turn;
    }
}

bool Election::count_votes(Mesh& mesh, const Replica& replica, Time now) {
    const Match& match = replica.latest();
    const Player* own = replica.own_player();
    const message::Heartbeat* from_host = mesh.latest_heartbeat(*match.find(match.host), kSuspectTimeout);
    const bool is_host_alive = from_host != nullptr && hosts_or_follows(*from_host);
    // One player alone cannot tell a dead server from a dead line, and the server holds the game in either case.
    const bool waits_for_server = match.is_served && match.playing() < 2;
    if (own == nullptr || is_host_alive || waits_for_server || hears_later_epoch(mesh, match, match.epoch, now)) {
        *this = {};
        return false;
    }
    if (have_all_others_restarted(mesh, match, *own, now)) return true;

    const VoteCount count = read_votes(mesh, match, *own);
    can_host_ = own->is_playing() && !replica.runner().out_of_step() && !count.hears_later_epoch &&
                2 * count.players_heard > match.playing();
    vote_ = can_host_ ? std::min(count.lowest_candidate, own->seat) : count.lowest_candidate;
    if (vote_ != own->seat && vote_ != kNoSeat) {
        if (Connection* candidate = mesh.find(match.find(vote_)->key)) relay_turns(replica.log(), *candidate);
    }

    if (vote_ != own->seat || 2 * count.votes_for_self <= match.playing()) {
        has_majority_since_.reset();
        return false;
    }
    has_majority_since_ = has_majority_since_.value_or(now);
    const Time waited = now - *has_majority_since_;
    if (count.hears_later_turn) return waited >= 2 * kGrace;
    return count.everybody_voted || waited >= kGrace;
}

}  // namespace gabion::net
