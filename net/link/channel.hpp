// One link's messages, in order and without the stalls of a reliable channel.
//
// They are laid end to end in a stream. Each unreliable packet repeats all of it that is not yet acknowledged, so the
// next packet makes good a lost one, and a message larger than a packet is simply split.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/link/packet_key.hpp"
#include "net/link/rate_limiter.hpp"
#include "net/protocol/limits.hpp"
#include "net/protocol/messages.hpp"
#include "net/transport/transport.hpp"

namespace gabion::net {

class Channel {
public:
    Channel(Transport& transport, LinkId link, Time now) : transport_(&transport), link_(link), last_heard_(now) {}

    void send(const Message& message);
    /// Sends a short message once, outside the stream, because the next of its kind will outdate it. Unless it is
    /// urgent, it waits for the next packet that is due.
    void send_once(const Message& message, bool urgent = false);
    /// For snapshots. It is not ordered with the stream.
    void send_reliably(const Message& message);
    /// Encrypts and sends those bytes as one packet.
    void send_packet(std::string_view packet, bool reliably);
    /// Sends whatever is due.
    void flush(Time now);
    /// The messages that a packet completes. An error means that the other end is not to be trusted.
    [[nodiscard]] Result<std::vector<Message>> receive(const TransportEvent& packet, Time now);

    /// Before this only Hello and Challenge are read; after it, only encrypted packets.
    void set_keys(const PacketKeys& keys);
    /// Raises the limit on a message's size from `kLargestUntrustedMessage` to `kLargestMessage`.
    void trust() { largest_message_ = kLargestMessage; }
    [[nodiscard]] bool is_trusted() const { return largest_message_ == kLargestMessage; }
    /// While set, reliable packets do not count against the limit on the packet rate.
    void expect_snapshot(bool expected) { expects_snapshot_ = expected; }
    /// Repeats would crowd out a snapshot on a slow line, so while one is being sent the stream goes in few packets.
    void set_throttled(bool throttled) { is_throttled_ = throttled; }
    [[nodiscard]] std::size_t unacknowledged() const { return outgoing_.size(); }
    [[nodiscard]] Time last_heard() const { return last_heard_; }

private:
    [[nodiscard]] std::string packet_header(std::size_t start, std::string_view unrepeated) const;
    void send_in_clear(std::string_view packet, bool reliably);
    /// Of a stale packet only the stream is read, since a newer one has outdated the rest.
    Result<std::vector<Message>> read_packet(std::string_view bytes, bool is_stale);
    /// Takes the whole messages off the front of `bytes`.
    Status read_messages(std::string_view& bytes, std::vector<Message>& messages) const;

    Transport* transport_;
    LinkId link_;
    std::optional<PacketKeys> keys_;
    std::size_t largest_message_ = kLargestUntrustedMessage;
    RateLimiter packets_{kPacketRate};
    /// Those that are late, and those that somebody on the path repeats.
    RateLimiter stale_packets_{kPacketRate};
    std::string outgoing_;
    std::string incoming_;
    std::string unrepeated_;
    /// Places in the two streams. They wrap.
    std::uint32_t acknowledged_ = 0;
    std::uint32_t received_ = 0;
    /// How much of `outgoing_` is the handshake, which the other end needs before it can decrypt.
    std::size_t handshake_left_ = 0;
    std::uint64_t packets_sent_ = 0;
    /// The highest number that has come on each of the two channels.
    std::uint64_t newest_unreliable_ = 0;
    std::uint64_t newest_reliable_ = 0;
    bool has_new_data_ = false;
    bool owes_acknowledgement_ = false;
    bool expects_snapshot_ = false;
    bool is_throttled_ = false;
    Time last_sent_{-1000};
    Time last_heard_;
};

}  // namespace gabion::net
