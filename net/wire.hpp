// One link's messages, in order and without the stalls of a reliable channel.
//
// They are laid end to end in a stream. Each unreliable packet repeats all of it that is not yet acknowledged, so the
// next packet makes good a lost one, and a message larger than a packet is simply split.
#pragma once

#include "net/limits.hpp"
#include "net/protocol.hpp"

namespace gabion::net {

class Wire {
public:
    Wire(Transport& transport, Link link, Time now) : transport_(&transport), link_(link), last_heard_(now) {}

    void send(const Message& message);
    /// For a short message that the next of its kind will outdate. Unless it is urgent it waits for company.
    void send_once(const Message& message, bool urgent = false);
    /// For snapshots. It is not ordered with the stream.
    void send_reliably(const Message& message);
    /// Seals it and sends it, as it is.
    void send_packet(std::string_view packet, bool reliably);
    /// Sends whatever is due.
    void flush(Time now);
    /// The messages that a packet completes. An error means that the other end is not to be trusted.
    [[nodiscard]] Result<std::vector<Message>> receive(const Arrival& packet, Time now);

    /// Sets the keys. Before this only the opening exchange is read; after it, only encrypted packets.
    void seal(const Seals& seals);
    /// Lifts the limit on a message from that of a greeting.
    void trust() { largest_ = kLargestMessage; }
    [[nodiscard]] bool is_trusted() const { return largest_ == kLargestMessage; }
    void expect_snapshot(bool expected) { takes_snapshot_ = expected; }
    /// Repeats would crowd out a snapshot on a slow line, so while one is being sent the stream goes in few packets.
    void make_way(bool making_way) { makes_way_ = making_way; }
    [[nodiscard]] std::size_t unacknowledged() const { return outgoing_.size(); }
    [[nodiscard]] Time last_heard() const { return last_heard_; }

private:
    [[nodiscard]] std::string packet_lead(std::size_t start, std::string_view passing) const;
    void send_in_clear(std::string_view packet, bool reliably);
    /// Of a stale packet only the stream is read, since a newer one has outdated the rest.
    Result<std::vector<Message>> read_packet(std::string_view bytes, bool is_stale);
    /// Takes the whole messages off the front of `bytes`.
    Status read_messages(std::string_view& bytes, std::vector<Message>& messages) const;

    Transport* transport_;
    Link link_;
    std::optional<Seals> seals_;
    std::size_t largest_ = kLargestGreeting;
    Allowance packets_{kPacketRate};
    std::string outgoing_;
    std::string incoming_;
    std::string passing_;
    /// Places in the two streams. They wrap.
    std::uint32_t acknowledged_ = 0;
    std::uint32_t received_ = 0;
    /// How much of `outgoing_` is the opening exchange, which the other end needs before it can decrypt.
    std::size_t opening_left_ = 0;
    std::uint64_t packets_sent_ = 0;
    /// The highest number that has come on each of the two channels.
    std::uint64_t newest_unreliable_ = 0;
    std::uint64_t newest_reliable_ = 0;
    bool has_news_ = false;
    bool owes_acknowledgement_ = false;
    bool takes_snapshot_ = false;
    bool makes_way_ = false;
    Time last_sent_{-1000};
    Time last_heard_;
};

}  // namespace gabion::net
