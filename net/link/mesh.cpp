#include "net/link/mesh.hpp"

#include <algorithm>

#include "sim/simulation.hpp"

namespace gabion::net {
namespace {

constexpr Time kRedial{3000};
constexpr Time kLongestClosing{1500};
constexpr std::size_t kMostUntrusted = 40;
constexpr std::size_t kLargestBacklog = std::size_t{4} << 20U;

bool is_usable(const Connection& connection) { return connection.key && !connection.closing_since; }

}  // namespace

Status Mesh::dial(const Address& address) {
    const std::pair name(address.text(), address.is_relayed);
    if (const auto earlier = dials_.find(name); earlier != dials_.end()) {
        if (now_ - earlier->second.dialled_at < kRedial) return {};
        const auto open = connections_.find(earlier->second.link);
        if (open != connections_.end() && now_ - open->second.channel.last_heard() < kHostTimeout) return {};
        if (open == connections_.end()) transport_->hang_up(earlier->second.link);
    }
    const auto link = transport_->dial(address);
    dials_.insert_or_assign(name, DialAttempt{link.value_or(LinkId{}), now_});
    GABION_TRY(link);
    return {};
}

void Mesh::open(LinkId link) {
    // The oldest untrusted link makes room, so that idle links cannot keep a player out.
    const auto is_untrusted = [](const auto& entry) { return !entry.second.channel.is_trusted(); };
    if (static_cast<std::size_t>(std::count_if(connections_.begin(), connections_.end(), is_untrusted)) >=
        kMostUntrusted)
        drop(std::find_if(connections_.begin(), connections_.end(), is_untrusted)->first);
    Connection& connection =
        connections_
            .emplace(link, Connection{link, Channel(*transport_, link, now_), now_, transport_->remote_address(link)})
            .first->second;
    connection.was_dialled = dials_.contains({connection.remote.text(), false});
    connection.channel.send(message::Hello{kProtocolVersion, kRulesVersion});
}

std::vector<Envelope> Mesh::receive(Time now, const Salt& salt) {
    now_ = now;
    std::vector<Envelope> envelopes;
    for (const TransportEvent& arrival : transport_ ? transport_->poll() : std::vector<TransportEvent>()) {
        const auto known = connections_.find(arrival.link);
        if (known == connections_.end()) {
            if (arrival.kind == TransportEvent::Kind::opened) open(arrival.link);
        } else if (arrival.kind == TransportEvent::Kind::closed) {
            known->second.closed = true;
        } else {
            read_packet(known->second, arrival, salt, envelopes);
        }
    }
    return envelopes;
}

void Mesh::read_packet(Connection& connection, const TransportEvent& packet, const Salt& salt,
                       std::vector<Envelope>& envelopes) {
    auto messages = connection.channel.receive(packet, now_);
    if (!messages) return expel(connection.link, messages.error());
    for (Message& message : *messages) {
        if (connection.closing_since) return;
        if (const auto* refusal = std::get_if<message::Refusal>(&message)) {
            disconnects_.push_back({.link = connection.link,
                                    .cause = "the host turned you away: " + printable(refusal->reason),
                                    .is_final = true,
                                    .was_asked = connection.asked_at.has_value(),
                                    .key = connection.key});
            hang_up(connection.link);
        } else if (connection.key) {
            envelopes.push_back({connection.link, std::move(message)});
        } else {
            advance_handshake(connection, message, salt);
        }
    }
}

void Mesh::advance_handshake(Connection& connection, const Message& message, const Salt& salt) {
    const auto* hello = std::get_if<message::Hello>(&message);
    const auto* challenge = std::get_if<message::Challenge>(&message);
    const auto* proof = std::get_if<message::Proof>(&message);
    if (hello != nullptr && (hello->protocol != kProtocolVersion || hello->rules != kRulesVersion)) {
        const std::string ours = fmt::format("protocol {} and rules {}", kProtocolVersion, kRulesVersion);
        const std::string theirs = fmt::format("protocol {} and rules {}", hello->protocol, hello->rules);
        disconnects_.push_back({.link = connection.link,
                                .cause = fmt::format("the host has {}, and you have {}", theirs, ours),
                                .is_final = true});
        refuse(connection.link, fmt::format("the host has {}, and you have {}", ours, theirs));
    } else if (hello != nullptr && !std::exchange(connection.has_said_hello, true)) {
        connection.channel.send(message::Challenge{connection.key_exchange.ephemeral_key(), salt});
    } else if (challenge != nullptr && connection.has_said_hello && !connection.challenge) {
        const std::optional<PacketKeys> keys = connection.key_exchange.agree(challenge->ephemeral_key);
        if (!keys) return expel(connection.link, "the challenge is false");
        connection.channel.set_keys(*keys);
        connection.challenge = *challenge;
        connection.channel.send(
            message::Proof{key(), signing_key_.sign(Proves::token, connection.transcript_to_sign())});
    } else if (proof != nullptr && proof->key == key()) {
        hang_up(connection.link);
    } else if (proof != nullptr && connection.challenge &&
               verify_signature(proof->signature, Proves::token, connection.transcript_to_verify(), proof->key)) {
        connection.key = proof->key;
    } else if (!std::holds_alternative<message::Heartbeat>(message)) {
        // A heartbeat is outside the stream, and may overtake the proof.
        expel(connection.link, "the greeting is out of order or false");
    }
}

void Mesh::hang_up(LinkId link) {
    const auto connection = connections_.find(link);
    if (connection != connections_.end() && !connection->second.closing_since) connection->second.closing_since = now_;
}

void Mesh::refuse(LinkId link, const std::string& reason) {
    const auto connection = connections_.find(link);
    if (connection == connections_.end() || connection->second.closing_since) return;
    connection->second.channel.send(message::Refusal{reason});
    hang_up(link);
}

void Mesh::expel(LinkId link, const std::string& fault) {
    const auto connection = connections_.find(link);
    if (connection == connections_.end() || connection->second.closing_since) return;
    disconnects_.push_back({.link = link, .cause = fault, .key = connection->second.key});
    refuse(link, "what you sent cannot be used: " + fault);
}

void Mesh::drop(LinkId link) {
    transport_->hang_up(link);
    connections_.erase(link);
    disconnects_.push_back({link});
}

void Mesh::close() {
    while (!connections_.empty()) drop(connections_.begin()->first);
    if (transport_) transport_->flush();
}

void Mesh::flush(Time now) {
    if (!transport_) return;
    std::vector<LinkId> lapsed;
    for (auto& [link, connection] : connections_) {
        connection.channel.flush(now);
        const bool closed =
            connection.closed || (connection.closing_since && (connection.channel.unacknowledged() == 0 ||
                                                               now - *connection.closing_since > kLongestClosing));
        if (closed || now - connection.channel.last_heard() > kLinkTimeout ||
            connection.channel.unacknowledged() > kLargestBacklog ||
            (!connection.channel.is_trusted() && now - connection.opened_at > kLinkTimeout))
            lapsed.push_back(link);
    }
    transport_->flush();
    for (const LinkId link : lapsed) drop(link);
    std::erase_if(dials_, [&](const auto& entry) {
        const bool unanswered =
            now - entry.second.dialled_at > 2 * kRedial && !connections_.contains(entry.second.link);
        if (unanswered) transport_->hang_up(entry.second.link);
        return unanswered;
    });
}

Connection* Mesh::find(LinkId link) {
    const auto found = connections_.find(link);
    return found != connections_.end() && is_usable(found->second) ? &found->second : nullptr;
}

Connection* Mesh::find(const Key& key) {
    const auto rank = [&](const Connection& connection) {
        const Time silence = now_ - connection.channel.last_heard();
        return std::tuple(silence > kHostTimeout - Time(1000) ? silence : Time(0), connection.remote.is_relayed,
                          std::min(connection.key_exchange.ephemeral_key(), connection.challenge->ephemeral_key));
    };
    Connection* best = nullptr;
    for (auto& [link, connection] : connections_) {
        if (is_usable(connection) && connection.key == key && (best == nullptr || rank(connection) < rank(*best)))
            best = &connection;
    }
    return best;
}

std::vector<Connection*> Mesh::connections() {
    std::vector<Connection*> usable;
    for (auto& [link, connection] : connections_) {
        if (is_usable(connection)) usable.push_back(&connection);
    }
    return usable;
}

const message::Heartbeat* Mesh::latest_heartbeat(const Player& player, Time max_age) {
    const Connection* newest = nullptr;
    for (const Connection* connection : connections()) {
        if (connection->key != player.key || !connection->heartbeat || now_ - connection->heartbeat_at > max_age)
            continue;
        if (newest == nullptr || connection->heartbeat_at > newest->heartbeat_at) newest = connection;
    }
    return newest != nullptr && player.is_person() ? &*newest->heartbeat : nullptr;
}
bool Mesh::is_flushed() const {
    return std::all_of(connections_.begin(), connections_.end(),
                       [](const auto& entry) { return entry.second.channel.unacknowledged() == 0; });
}

}  // namespace gabion::net
