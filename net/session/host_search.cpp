#include "net/session/host_search.hpp"

#include <algorithm>

namespace gabion::net {
namespace {

constexpr Time kLongestDial{8000};
/// How long one peer has to answer before the next is asked.
constexpr Time kAnswerTime{1200};
/// How soon a peer that does not say that it hosts may be asked again.
constexpr Time kAskAgain{2500};

}  // namespace

Status HostSearch::update(Time lost_at) {
    Status outcome = replica_.has_game() ? Status() : dial_given_addresses(lost_at);
    for (const std::string& address : learned_) std::ignore = mesh_.dial(address);
    Connection* peer = choose_peer_to_ask();
    if (peer != nullptr && (clock_.now() >= next_join_at_ || says_it_hosts(*peer))) {
        GABION_TRY(send_join(*peer, lost_at));
    }
    return outcome;
}

void HostSearch::handle_redirect(const Connection& sender, const message::Redirect& redirect) {
    if (sender.asked_at) learn_addresses(redirect.addresses);
    was_answered_ = true;
    restart();
}

void HostSearch::handle_welcome(const Connection& host, const message::Welcome& welcome) {
    was_answered_ = true;
    learn_addresses({mesh_.transport().remote_address(host.link).text()});
    learn_addresses(welcome.others);
}

void HostSearch::learn_addresses(const std::vector<std::string>& addresses) {
    for (const std::string& address : addresses) {
        const bool is_known = std::find(learned_.begin(), learned_.end(), address) != learned_.end();
        if (address.size() > kLongestAddress || is_known) continue;
        if (learned_.size() == kMostSeats) learned_.erase(learned_.begin());
        learned_.push_back(address);
    }
}

Status HostSearch::dial_given_addresses(Time lost_at) {
    Status dialled;
    for (const std::string& address : given_) dialled = mesh_.dial(address, Lookup::names_too);
    const Time waited = clock_.since(lost_at);
    if (!was_answered_ && waited > (mesh_.connections().empty() ? kLongestDial : kStallTimeout))
        return fail("the host at {} is unreachable: there was no answer in {} s", printable(given_.front()),
                    waited.count() / 1000);
    if (waited > kStallTimeout) return fail("nobody who can be reached is hosting that game now");
    // Among several addresses, one that cannot be dialled is no reason to give up.
    return given_.size() == 1 ? dialled : Status();
}

bool HostSearch::says_it_hosts(const Connection& connection) const {
    return connection.heartbeat && connection.heartbeat->state == PeerState::hosting &&
           clock_.since(connection.heartbeat_at) < kSuspectTimeout;
}

Connection* HostSearch::choose_peer_to_ask() {
    // A host comes first, and then the peer that was asked longest ago.
    const auto rank = [&](const Connection& connection) {
        return std::pair(!says_it_hosts(connection), connection.asked_at.value_or(Time::min()));
    };
    Connection* best = nullptr;
    for (Connection* connection : mesh_.connections()) {
        const std::optional<message::Heartbeat>& heartbeat = connection->heartbeat;
        const bool may_know_host =
            !heartbeat || (heartbeat->state != PeerState::searching && heartbeat->epoch >= replica_.latest().epoch);
        const bool is_silent = clock_.since(connection->channel.last_heard()) > kSuspectTimeout;
        const bool is_spare_link = mesh_.find(*connection->key) != connection;
        if (!may_know_host || connection->said_farewell || is_silent || is_spare_link) continue;
        const Time pause = says_it_hosts(*connection) ? kAnswerTime : kAskAgain;
        if (connection->asked_at && clock_.since(*connection->asked_at) < pause) continue;
        if (best == nullptr || rank(*connection) < rank(*best)) best = connection;
    }
    return best;
}

Result<Signature> HostSearch::sign_with_password(const Connection& connection) {
    const Salt& salt = connection.challenge->salt;
    if (salt == Salt{} || self_.password.empty()) return Signature{};
    if (!password_key_ || password_key_->first != salt) {
        const auto key = SigningKey::of_password(self_.password, salt);
        GABION_TRY(key);
        password_key_.emplace(salt, *key);
    }
    return password_key_->second.sign(connection.transcript_to_sign());
}

Status HostSearch::send_join(Connection& connection, Time lost_at) {
    const Result<Signature> password = sign_with_password(connection);
    GABION_TRY(password);
    const Match& match = replica_.latest();
    // A host that is back after a crash has opened a save, which is a match of its own.
    const bool is_restarted_host = replica_.has_game() && clock_.since(lost_at) > kStrandedTimeout &&
                                   match.find(match.host)->key == connection.key && !connection.heartbeat;
    connection.asked_at = clock_.now();
    connection.channel.trust();
    connection.channel.send(message::Join{.name = shortened(self_.name, kLongestName),
                                          .spectate = self_.spectates,
                                          .password = *password,
                                          .match = is_restarted_host || connection.is_successor ? kAnyMatch : match.id,
                                          .epoch = match.epoch,
                                          .turn = match.turn,
                                          .log_hash = match.log_hash,
                                          .your_address = mesh_.transport().remote_address(connection.link).text(),
                                          .my_address = mesh_.transport().local_address(connection.link).text()});
    next_join_at_ = clock_.now() + kAnswerTime;
    return {};
}

}  // namespace gabion::net
