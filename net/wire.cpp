#include "net/wire.hpp"

#include "sim/persist/codec.hpp"
#include "sim/persist/container.hpp"

namespace gabion::net {
namespace {

// A packet, after its seal: how much of the other stream has arrived (4 bytes), where this part of ours starts (4), the
// length of the messages that are sent once (1), those messages, and the part.
constexpr std::size_t kSealSize = sizeof(std::uint64_t);
constexpr std::size_t kPacketLead = 9;
constexpr std::size_t kMostPassing = 255;
constexpr std::size_t kPartSize = kLargestPacket - kSealSize - kPacketLead - kMostPassing;
constexpr std::size_t kMostParts = 8;
// A message's length is one byte, or this byte and then four.
constexpr std::uint8_t kLongMessage = 255;

std::string framed(const Message& message) {
    const std::string bytes = persist::encode(message);
    std::string lead(1, static_cast<char>(std::min<std::size_t>(bytes.size(), kLongMessage)));
    if (bytes.size() >= kLongMessage) persist::put_integer(lead, static_cast<std::uint32_t>(bytes.size()));
    return lead + bytes;
}

bool ends_in_challenge(const std::vector<Message>& messages) {
    return !messages.empty() && std::holds_alternative<message::Challenge>(messages.back());
}

}  // namespace

void Wire::send(const Message& message) {
    // What lies beyond the first packet waits for the next repeat, so a backlog is not sent again with every addition.
    has_news_ = has_news_ || outgoing_.size() < kPartSize;
    outgoing_ += framed(message);
}

void Wire::send_once(const Message& message, bool urgent) {
    if (const std::string bytes = framed(message); passing_.size() + bytes.size() <= kMostPassing) passing_ += bytes;
    has_news_ = has_news_ || urgent;
}

void Wire::send_reliably(const Message& message) { send_packet(persist::encode(message), true); }

void Wire::send_packet(std::string_view packet, bool reliably) {
    std::string sealed;
    persist::put_integer(sealed, seals_ ? seals_->outgoing.on(packet) : std::uint64_t{0});
    transport_->send(link_, sealed.append(packet), reliably);
}

void Wire::flush(Time now) {
    // Just over a turn, so that a host's repeats ride with its turns.
    constexpr Time kRepeat = kTurnTime + Time(10);
    const bool repeats = !outgoing_.empty() || !passing_.empty() || owes_acknowledgement_;
    if ((!has_news_ && (!repeats || now - last_sent_ < kRepeat)) || (makes_way_ && now - last_sent_ < 8 * kTurnTime))
        return;
    std::size_t start = 0;
    do {
        std::string packet;
        persist::put_integer(packet, received_);
        persist::put_integer(packet, static_cast<std::uint32_t>(acknowledged_ + start));
        packet += static_cast<char>(passing_.size());
        send_packet(packet + std::exchange(passing_, {}) + outgoing_.substr(start, kPartSize), false);
        start += kPartSize;
    } while (start < std::min(outgoing_.size(), kMostParts * kPartSize));
    has_news_ = owes_acknowledgement_ = false;
    last_sent_ = now;
}

Result<std::vector<Message>> Wire::receive(const Arrival& packet, Time now) {
    const bool reliable = packet.kind == Arrival::Kind::reliable;
    if (packet.bytes.size() > kLargestPacket) return fail("a packet is too large");
    if (!(reliable && takes_snapshot_) && !packets_.spend(now)) return fail("there are too many packets");
    if (packet.bytes.size() < kSealSize) return fail("a packet is too short");
    const std::string_view bytes = std::string_view(packet.bytes).substr(kSealSize);
    if (const auto seal = persist::get_integer<std::uint64_t>(packet.bytes, 0);
        seals_ && seal != seals_->incoming.on(bytes)) {
        if (seal != 0) return fail("a packet's seal is false");
        // It left before he had our challenge, and holds nothing new.
        return {};
    }
    last_heard_ = now;
    if (!reliable) return read_packet(bytes);
    return persist::decode<Message>(bytes).map([](Message message) { return std::vector{std::move(message)}; });
}

Result<std::vector<Message>> Wire::read_packet(std::string_view bytes) {
    if (bytes.size() < kPacketLead) return fail("a packet is too short");
    const std::size_t part_at = kPacketLead + persist::get_integer<std::uint8_t>(bytes, kPacketLead - 1);
    if (part_at > bytes.size()) return fail("a packet is too short");

    // An old packet's acknowledgement is behind ours, and so wraps to something huge.
    if (const std::uint32_t newly = persist::get_integer<std::uint32_t>(bytes, 0) - acknowledged_;
        newly <= outgoing_.size()) {
        outgoing_.erase(0, newly);
        acknowledged_ += newly;
    }
    const std::string_view part = bytes.substr(part_at);
    owes_acknowledgement_ = owes_acknowledgement_ || !part.empty();
    if (const std::uint32_t known = received_ - persist::get_integer<std::uint32_t>(bytes, 4); known < part.size()) {
        incoming_ += part.substr(known);
        received_ += static_cast<std::uint32_t>(part.size() - known);
    }
    std::vector<Message> messages;
    std::string_view stream = incoming_;
    GABION_TRY(read_messages(stream, messages));
    incoming_.erase(0, incoming_.size() - stream.size());
    if (!seals_) {
        // What follows his challenge is left for him to repeat, when its seal can be checked.
        if (ends_in_challenge(messages)) received_ -= static_cast<std::uint32_t>(std::exchange(incoming_, {}).size());
        return messages;
    }
    std::string_view passing = bytes.substr(kPacketLead, part_at - kPacketLead);
    GABION_TRY(read_messages(passing, messages));
    if (!passing.empty()) return fail("a message is cut short");
    return messages;
}

Status Wire::read_messages(std::string_view& bytes, std::vector<Message>& messages) const {
    while (!bytes.empty() && (seals_ || !ends_in_challenge(messages))) {
        const bool is_long = static_cast<std::uint8_t>(bytes[0]) == kLongMessage;
        const std::size_t lead = is_long ? 5 : 1;
        if (bytes.size() < lead) break;
        const std::size_t length =
            is_long ? persist::get_integer<std::uint32_t>(bytes, 1) : static_cast<std::uint8_t>(bytes[0]);
        if (length > largest_) return fail("a message of ", length, " bytes is too large");
        if (bytes.size() < lead + length) break;
        auto message = persist::decode<Message>(bytes.substr(lead, length));
        GABION_TRY(message);
        messages.push_back(std::move(*message));
        bytes.remove_prefix(lead + length);
    }
    return {};
}

}  // namespace gabion::net
