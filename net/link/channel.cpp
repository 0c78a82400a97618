#include "net/link/channel.hpp"

#include "sim/persist/codec.hpp"
#include "sim/persist/container.hpp"

namespace gabion::net {
namespace {

// A packet starts with its number, which is 0 in the clear and otherwise counts the encrypted ones. Then come how much
// of the other stream has arrived (4 bytes), where this part of ours starts (4), the length of the messages that are
// sent once (1), those messages, and the part.
constexpr std::size_t kNumberSize = sizeof(std::uint64_t);
constexpr std::size_t kHeaderSize = 9;
constexpr std::size_t kLargestUnrepeated = 255;
constexpr std::size_t kPartSize =
    kLargestPacket - kNumberSize - PacketKey::kOverhead - kHeaderSize - kLargestUnrepeated;
constexpr std::size_t kMostParts = 8;
// A message's length is one byte, or this byte and then four.
constexpr std::uint8_t kLongMessage = 255;

std::string framed(const Message& message) {
    const std::string bytes = persist::encode(message);
    std::string header(1, static_cast<char>(std::min<std::size_t>(bytes.size(), kLongMessage)));
    if (bytes.size() >= kLongMessage) persist::put_integer(header, static_cast<std::uint32_t>(bytes.size()));
    return header + bytes;
}

bool ends_in_challenge(const std::vector<Message>& messages) {
    return !messages.empty() && std::holds_alternative<message::Challenge>(messages.back());
}

}  // namespace

void Channel::send(const Message& message) {
    // What lies beyond the first packet waits for the next repeat, so a backlog is not sent again with every addition.
    has_new_data_ = has_new_data_ || outgoing_.size() < kPartSize;
    outgoing_ += framed(message);
}

void Channel::send_once(const Message& message, bool urgent) {
    if (const std::string bytes = framed(message); unrepeated_.size() + bytes.size() <= kLargestUnrepeated)
        unrepeated_ += bytes;
    has_new_data_ = has_new_data_ || urgent;
}

void Channel::send_reliably(const Message& message) { send_packet(persist::encode(message), true); }

void Channel::set_keys(const PacketKeys& keys) {
    keys_ = keys;
    handshake_left_ = outgoing_.size();
}

void Channel::send_in_clear(std::string_view packet, bool reliably) {
    transport_->send(link_, std::string(kNumberSize, '\0').append(packet), reliably);
}

void Channel::send_packet(std::string_view packet, bool reliably) {
    if (!keys_) return send_in_clear(packet, reliably);
    std::string bytes;
    persist::put_integer(bytes, ++packets_sent_);
    transport_->send(link_, bytes + keys_->outgoing.encrypt(packets_sent_, reliably, packet), reliably);
}

std::string Channel::packet_header(std::size_t start, std::string_view unrepeated) const {
    std::string header;
    persist::put_integer(header, received_);
    persist::put_integer(header, static_cast<std::uint32_t>(acknowledged_ + start));
    return fmt::format("{}{}{}", header, static_cast<char>(unrepeated.size()), unrepeated);
}

void Channel::flush(Time now) {
    // Just over a turn, so that a host's repeats ride with its turns.
    constexpr Time kRepeat = kTurnTime + Time(10);
    const bool repeats = !outgoing_.empty() || !unrepeated_.empty() || owes_acknowledgement_;
    if ((!has_new_data_ && (!repeats || now - last_sent_ < kRepeat)) ||
        (is_throttled_ && now - last_sent_ < 8 * kTurnTime))
        return;
    if (handshake_left_ > 0) send_in_clear(packet_header(0, "") + outgoing_.substr(0, handshake_left_), false);
    std::size_t start = 0;
    do {
        send_packet(packet_header(start, std::exchange(unrepeated_, {})) + outgoing_.substr(start, kPartSize), false);
        start += kPartSize;
    } while (start < std::min(outgoing_.size(), kMostParts * kPartSize));
    has_new_data_ = owes_acknowledgement_ = false;
    last_sent_ = now;
}

Result<std::vector<Message>> Channel::receive(const TransportEvent& packet, Time now) {
    const bool reliable = packet.kind == TransportEvent::Kind::reliable;
    // Anybody can forge a datagram, so only what has been decrypted is ever held against the other end.
    if (packet.bytes.size() < kNumberSize) return {};
    const auto number = persist::get_integer<std::uint64_t>(packet.bytes, 0);
    // The other end repeats what cannot be decrypted yet, and what comes in the clear too late holds nothing new.
    if ((number != 0) != keys_.has_value()) return {};
    const std::string_view body = std::string_view(packet.bytes).substr(kNumberSize);
    const std::optional<std::string> bytes =
        keys_ ? keys_->incoming.decrypt(number, reliable, body) : std::string(body);
    if (!bytes) return {};
    if (packet.bytes.size() > kLargestPacket) return fail("a packet is too large");

    std::uint64_t& newest = reliable ? newest_reliable_ : newest_unreliable_;
    const bool is_stale = keys_ && number <= newest;
    if (is_stale && !stale_packets_.spend(now)) return {};
    if (!is_stale && !(reliable && expects_snapshot_) && !packets_.spend(now))
        return fail("there are too many packets");
    newest = std::max(newest, number);
    if (!is_stale) last_heard_ = now;
    if (!reliable) return read_packet(*bytes, is_stale);
    // The reliable channel keeps its order, so a stale packet there is a repeat.
    if (is_stale) return {};
    return persist::decode<Message>(*bytes).map([](Message message) { return std::vector{std::move(message)}; });
}

Result<std::vector<Message>> Channel::read_packet(std::string_view bytes, bool is_stale) {
    if (bytes.size() < kHeaderSize) return fail("a packet is too short");
    const std::size_t part_at = kHeaderSize + persist::get_integer<std::uint8_t>(bytes, kHeaderSize - 1);
    if (part_at > bytes.size()) return fail("a packet is too short");

    // An old packet's acknowledgement is behind ours, and so wraps to something huge.
    if (const std::uint32_t newly = persist::get_integer<std::uint32_t>(bytes, 0) - acknowledged_;
        newly <= outgoing_.size()) {
        outgoing_.erase(0, newly);
        acknowledged_ += newly;
        handshake_left_ -= std::min<std::size_t>(handshake_left_, newly);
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
    // Anybody could have put bytes after a challenge that came in the clear.
    if (!keys_ && ends_in_challenge(messages))
        received_ -= static_cast<std::uint32_t>(std::exchange(incoming_, {}).size());
    if (!keys_ || is_stale) return messages;
    std::string_view unrepeated = bytes.substr(kHeaderSize, part_at - kHeaderSize);
    GABION_TRY(read_messages(unrepeated, messages));
    if (!unrepeated.empty()) return fail("a message is cut short");
    return messages;
}

Status Channel::read_messages(std::string_view& bytes, std::vector<Message>& messages) const {
    while (!bytes.empty() && (keys_ || !ends_in_challenge(messages))) {
        const bool is_long = static_cast<std::uint8_t>(bytes[0]) == kLongMessage;
        const std::size_t header = is_long ? 5 : 1;
        if (bytes.size() < header) break;
        const std::size_t length =
            is_long ? persist::get_integer<std::uint32_t>(bytes, 1) : static_cast<std::uint8_t>(bytes[0]);
        if (length > largest_message_) return fail("a message of {} bytes is too large", length);
        if (bytes.size() < header + length) break;
        auto message = persist::decode<Message>(bytes.substr(header, length));
        GABION_TRY(message);
        messages.push_back(std::move(*message));
        bytes.remove_prefix(header + length);
    }
    return {};
}

}  // namespace gabion::net
