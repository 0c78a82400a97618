// One link's messages, in order and without the stalls of a reliable channel.
//
// They are laid end to end in a stream. Each unreliable packet repeats all of it that is not yet acknowledged, so the
// next packet makes good a lost one, and a message larger than a packet is simply split.
#pragma once

#include "net/protocol.hpp"
#include "net/transport.hpp"

namespace gabion::net {

constexpr Time kTurnTime{50};
/// A peer that says nothing for this long has gone.
constexpr Time kLongestSilence{15'000};

class Wire {
public:
    /// `largest` bounds a message from the other end.
    Wire(Transport& transport, Link link, Time now, std::size_t largest)
        : transport_(&transport), link_(link), largest_(largest), last_heard_(now) {}

    void send(const Message& message);
    /// For the handshake and the snapshot. It is not ordered with the stream.
    void send_reliably(const Message& message);
    /// Sends whatever is due.
    void flush(Time now);

    /// The messages that a packet completes. An error means that the other end is not to be trusted.
    [[nodiscard]] Result<std::vector<Message>> receive(const Arrival& packet, Time now);

    [[nodiscard]] Link link() const { return link_; }
    [[nodiscard]] std::size_t unacknowledged() const { return outgoing_.size(); }
    [[nodiscard]] bool is_silent(Time now) const { return now - last_heard_ > kLongestSilence; }

private:
    Result<std::vector<Message>> read_stream();

    Transport* transport_;
    Link link_;
    std::size_t largest_;
    std::string outgoing_;
    std::string incoming_;
    /// Places in the two streams. They wrap.
    std::uint32_t acknowledged_ = 0;
    std::uint32_t received_ = 0;
    bool has_news_ = false;
    bool owes_acknowledgement_ = false;
    Time last_sent_{0};
    Time last_heard_;
};

}  // namespace gabion::net
