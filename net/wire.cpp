#include "net/wire.hpp"

#include "sim/persist/container.hpp"

namespace gabion::net {
namespace {

// A packet: how much of the other stream has arrived, where this part of ours starts, and the part.
constexpr std::size_t kPacketLead = 8;
constexpr std::size_t kPartSize = kLargestPacket - kPacketLead;
constexpr std::size_t kMostParts = 8;
constexpr Time kKeepAlive{250};

// A message's length is one byte, or this byte and then four.
constexpr std::uint8_t kLongMessage = 255;

}  // namespace

void Wire::send(const Message& message) {
    const std::string bytes = persist::encode(message);
    outgoing_ += static_cast<char>(std::min<std::size_t>(bytes.size(), kLongMessage));
    if (bytes.size() >= kLongMessage) persist::put_integer(outgoing_, static_cast<std::uint32_t>(bytes.size()));
    outgoing_ += bytes;
    has_news_ = true;
}

void Wire::send_reliably(const Message& message) { transport_->send(link_, persist::encode(message), true); }

void Wire::flush(Time now) {
    const bool repeats = !outgoing_.empty() || owes_acknowledgement_;
    if (!has_news_ && now - last_sent_ < (repeats ? kTurnTime : kKeepAlive)) return;
    std::size_t start = 0;
    do {
        std::string packet;
        persist::put_integer(packet, received_);
        persist::put_integer(packet, static_cast<std::uint32_t>(acknowledged_ + start));
        transport_->send(link_, packet + outgoing_.substr(start, kPartSize), false);
        start += kPartSize;
    } while (start < std::min(outgoing_.size(), kMostParts * kPartSize));
    has_news_ = owes_acknowledgement_ = false;
    last_sent_ = now;
}

Result<std::vector<Message>> Wire::receive(const Arrival& packet, Time now) {
    const std::string_view bytes = packet.bytes;
    last_heard_ = now;
    if (bytes.size() > kLargestPacket) return fail("a packet is too large");
    if (packet.kind == Arrival::Kind::reliable) {
        return persist::decode<Message>(bytes).map([](Message message) { return std::vector{std::move(message)}; });
    }
    if (bytes.size() < kPacketLead) return fail("a packet is too short");
    // An old packet's acknowledgement is behind ours, and so wraps to something huge.
    if (const std::uint32_t newly = persist::get_integer<std::uint32_t>(bytes, 0) - acknowledged_;
        newly <= outgoing_.size()) {
        outgoing_.erase(0, newly);
        acknowledged_ += newly;
    }
    const std::string_view part = bytes.substr(kPacketLead);
    owes_acknowledgement_ = owes_acknowledgement_ || !part.empty();
    if (const std::uint32_t known = received_ - persist::get_integer<std::uint32_t>(bytes, 4); known < part.size()) {
        incoming_ += part.substr(known);
        received_ += static_cast<std::uint32_t>(part.size() - known);
    }
    return read_stream();
}

Result<std::vector<Message>> Wire::read_stream() {
    std::vector<Message> messages;
    std::string_view rest = incoming_;
    while (!rest.empty()) {
        const bool is_long = static_cast<std::uint8_t>(rest[0]) == kLongMessage;
        const std::size_t lead = is_long ? 5 : 1;
        if (rest.size() < lead) break;
        const std::size_t length =
            is_long ? persist::get_integer<std::uint32_t>(rest, 1) : static_cast<std::uint8_t>(rest[0]);
        if (length > largest_) return fail("a message of ", length, " bytes is too large");
        if (rest.size() < lead + length) break;
        auto message = persist::decode<Message>(rest.substr(lead, length));
        GABION_TRY(message);
        messages.push_back(std::move(*message));
        rest.remove_prefix(lead + length);
    }
    incoming_.erase(0, incoming_.size() - rest.size());
    return messages;
}

}  // namespace gabion::net
