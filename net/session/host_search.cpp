#include "net/session/host_search.hpp"

#include <algorithm>

#include "net/session/join_authenticator.hpp"

namespace gabion::net {
namespace {

constexpr Time kLongestDial{8000};
/// How long one peer has to answer before the next is asked.
constexpr Time kAnswerTime{1200};
/// How soon a peer that does not say that it hosts may be asked again.
constexpr Time kAskAgain{2500};

}  // namespace

HostSearch::HostSearch(Mesh& mesh, const Replica& replica, const SessionClock& clock, const Rendezvous& rendezvous,
                       const Credentials& self, std::vector<std::string> given)
    : mesh_(mesh),
      replica_(replica),
      clock_(clock),
      rendezvous_(rendezvous),
      self_(self),
      given_(std::move(given)),
      vouched_(self.known_keys) {
    if (self.invite) vouch_for(self.invite->host);
}

void HostSearch::vouch_for(const Key& key) {
    if (std::find(vouched_.begin(), vouched_.end(), key) != vouched_.end()) return;
    if (vouched_.size() >= 4 * kMostSeats) vouched_.erase(vouched_.begin());
    vouched_.push_back(key);
}

bool HostSearch::trusts(const std::optional<Key>& key) const {
    if (!self_.invite && !rendezvous_.uses_helpers()) return true;
    // A client that was given only an address has nobody to compare a stranger with, until it has a game.
    if (!self_.invite && !replica_.has_game()) return true;
    return key && (replica_.latest().find(*key) != nullptr || std::count(vouched_.begin(), vouched_.end(), *key) > 0);
}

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
    if (!sender.asked_at) return;
    learn_addresses(redirect.addresses);
    vouch_for(redirect.key);
    was_answered_ = true;
    restart();
}

void HostSearch::handle_welcome(const Connection& host, const message::Welcome& welcome) {
    was_answered_ = true;
    for (const Key& key : welcome.keys) vouch_for(key);
    learn_addresses({host.remote.text()});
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
    for (const std::string& address : given_) {
        const Result<Address> parsed = Address::parse(address);
        if (const auto found = parsed ? mesh_.transport().look_up(*parsed) : parsed)
            dialled = found->and_then([&](const Address& place) { return mesh_.dial(place); });
    }
    const std::vector<Connection*> peers = mesh_.connections();
    const auto stranger =
        std::find_if(peers.begin(), peers.end(), [&](const Connection* each) { return !trusts(each->key); });
    if (stranger != peers.end()) stranger_at_ = (*stranger)->remote.text();
    const bool is_talking =
        std::any_of(peers.begin(), peers.end(), [&](const Connection* each) { return trusts(each->key); });

    const Time waited = clock_.since(lost_at);
    Time patience = is_talking || rendezvous_.uses_helpers() ? kStallTimeout : kLongestDial;
    if (self_.invite && rendezvous_.needs_reply() && stranger_at_.empty()) patience = kReplyTimeout;
    if (!was_answered_ && waited > patience) return fail(why_unanswered(waited));
    if (was_answered_ && waited > patience && waited > kStallTimeout)
        return fail("nobody who can be reached is hosting that game now");
    // Among several ways, one that cannot be dialled is no reason to give up.
    return given_.size() == 1 && !rendezvous_.uses_helpers() ? dialled : Status();
}

std::string HostSearch::why_unanswered(Time waited) const {
    if (!self_.invite)
        return fmt::format(
            "the host at {} is unreachable: there was no answer in {} s; check the address, or ask for an invite",
            printable(given_.front()), waited.count() / 1000);
    if (!stranger_at_.empty())
        return fmt::format(
            "the game at {} is not that of the host who made this invite; ask whoever hosts now for a new one",
            stranger_at_);
    const NatHelpers& helpers = mesh_.transport().helpers();
    std::string advice =
        "the invite is for the host's own network; ask the host to play over the internet, and for the new invite";
    if (helpers.relay.contact().is_answering())
        advice = "the host is not at the relay, so the game has probably ended; ask for a new invite";
    else if (rendezvous_.needs_reply())
        advice = "if the host has pasted your reply, one of your routers is too strict, and the host needs a relay";
    else if (!self_.invite->relay.empty())
        advice = fmt::format("the relay failed, as {}; ask the host to name another", helpers.relay.contact().error());
    else if (!helpers.stun.contact().error().empty())
        advice = fmt::format("the STUN server failed, as {}; name another", helpers.stun.contact().error());
    else if (!self_.invite->outside.empty())
        advice =
            "to get through the host's router, name a STUN server, and send the host the reply that you are then given";
    return fmt::format("the host is unreachable: {}", advice);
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
        if (!may_know_host || connection->said_farewell || is_silent || is_spare_link || !trusts(connection->key))
            continue;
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
    return password_key_->second.sign(Proves::password, connection.transcript_to_sign());
}

Status HostSearch::send_join(Connection& connection, Time lost_at) {
    const Result<Signature> password = sign_with_password(connection);
    GABION_TRY(password);
    const Match& match = replica_.latest();
    // A host that is back after a crash has opened a save, which is a match of its own.
    const bool is_restarted_host = replica_.has_game() && clock_.since(lost_at) > kStrandedTimeout &&
                                   match.find(match.host)->key == connection.key && !connection.heartbeat;
    const std::optional<UdpEndpoint> outside = rendezvous_.outside_address();
    // A guest who came before the game was opened to the internet has had the secret from the match.
    std::optional<InviteSecret> secret;
    if (self_.invite) secret = self_.invite->secret;
    if (match.is_by_invite && match.find(*connection.key) != nullptr) secret = match.invite_secret;
    const SecretHash invite = secret ? invite_proof(*secret, connection.transcript_to_sign()) : SecretHash{};
    connection.asked_at = clock_.now();
    connection.channel.trust();
    connection.channel.send(message::Join{.name = shortened(self_.name, kLongestName),
                                          .spectate = self_.spectates,
                                          .password = *password,
                                          .match = is_restarted_host || connection.is_successor ? kAnyMatch : match.id,
                                          .epoch = match.epoch,
                                          .turn = match.turn,
                                          .log_hash = match.log_hash,
                                          .your_address = connection.remote.text(),
                                          .my_address = mesh_.transport().local_address(connection.link).text(),
                                          .my_outside_address = outside ? outside->text() : "",
                                          .invite = invite});
    next_join_at_ = clock_.now() + kAnswerTime;
    return {};
}

}  // namespace gabion::net
