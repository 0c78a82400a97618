// This machine's links to all the others: dialling, the handshake that proves who is at each end, and closing.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "net/link/connection.hpp"

namespace gabion::net {

struct Envelope {
    LinkId link;
    Message message;
};

struct Disconnect {
    LinkId link;
    /// What the peer did wrong, or why it refused this machine. Empty if the link merely closed.
    std::string cause{};
    /// There is no use in trying again.
    bool is_final = false;
    /// This machine had sent the peer a Join.
    bool was_asked = false;
    /// The peer's, if it had proved it.
    std::optional<Key> key{};
};

class Mesh {
public:
    /// With no transport it has no links, for playing alone.
    Mesh(std::unique_ptr<Transport> transport, const Token& token)
        : transport_(std::move(transport)), signing_key_(token) {}

    /// The messages from peers that have proved their keys. `salt` goes into challenges.
    [[nodiscard]] std::vector<Envelope> receive(Time now, const Salt& salt);
    [[nodiscard]] std::vector<Disconnect> take_disconnects() { return std::exchange(disconnects_, {}); }
    void flush(Time now);

    /// Dials, unless that address is linked or was dialled a moment ago. No name is looked up.
    Status dial(const Address& address);
    Status dial(const std::string& address) {
        return Address::parse(address).and_then([&](const Address& place) { return dial(place); });
    }
    void hang_up(LinkId link);
    /// Sends the peer the reason, and hangs up.
    void refuse(LinkId link, const std::string& reason);
    /// The same, for a peer that has broken the protocol. The fault is also reported here, as a `Disconnect`.
    void expel(LinkId link, const std::string& fault);
    void close();

    /// Null unless the link is open and proved.
    [[nodiscard]] Connection* find(LinkId link);
    /// Of two links to one peer, both ends settle on the same, and the other lapses. One that needs no relay wins.
    [[nodiscard]] Connection* find(const Key& key);
    [[nodiscard]] std::vector<Connection*> connections();
    /// The newest heartbeat from that player on any link, or null if it is older than `max_age`.
    [[nodiscard]] const message::Heartbeat* latest_heartbeat(const Player& player, Time max_age);
    [[nodiscard]] bool is_flushed() const;
    [[nodiscard]] bool is_online() const { return transport_ != nullptr; }
    [[nodiscard]] const Key& key() const { return signing_key_.key(); }
    [[nodiscard]] Transport& transport() { return *transport_; }
    [[nodiscard]] const Transport& transport() const { return *transport_; }
    [[nodiscard]] TrafficCounters traffic() const { return transport_ ? transport_->traffic() : TrafficCounters{}; }

private:
    struct DialAttempt {
        LinkId link;
        Time dialled_at;
    };

    void open(LinkId link);
    void read_packet(Connection& connection, const TransportEvent& packet, const Salt& salt,
                     std::vector<Envelope>& envelopes);
    void advance_handshake(Connection& connection, const Message& message, const Salt& salt);
    void drop(LinkId link);

    std::unique_ptr<Transport> transport_;
    SigningKey signing_key_;
    std::map<LinkId, Connection> connections_;
    /// By the address, and whether it is relayed.
    std::map<std::pair<std::string, bool>, DialAttempt> dials_;
    std::vector<Disconnect> disconnects_;
    Time now_{0};
};

}  // namespace gabion::net
