#include "net/transport/relay_packet.hpp"

#include "sim/persist/container.hpp"

namespace gabion::net {

std::string RelayPacket::bytes() const {
    std::string out(1, static_cast<char>(kind));
    persist::put_integer(out, cookie);
    if (kind == Kind::enter || kind == Kind::challenge) out.append(room.begin(), room.end());
    for (const UdpEndpoint endpoint : endpoints) {
        persist::put_integer(out, endpoint.ip);
        persist::put_integer(out, endpoint.port);
    }
    return out.append(payload);
}

std::optional<RelayPacket> RelayPacket::read(std::string_view bytes) {
    constexpr std::size_t kLead = 9;
    constexpr std::size_t kEndpointSize = 6;
    if (bytes.size() < kLead) return std::nullopt;
    RelayPacket packet{static_cast<Kind>(bytes[0]), persist::get_integer<std::uint64_t>(bytes, 1)};
    bytes.remove_prefix(kLead);
    const auto take_endpoint = [&] {
        packet.endpoints.push_back(
            {persist::get_integer<Ipv4>(bytes, 0), persist::get_integer<std::uint16_t>(bytes, 4)});
        bytes.remove_prefix(kEndpointSize);
    };
    switch (packet.kind) {
        case Kind::enter:
        case Kind::challenge:
            if (bytes.size() != packet.room.size()) break;
            std::copy(bytes.begin(), bytes.end(), packet.room.begin());
            return packet;
        case Kind::members:
            if (bytes.empty() || bytes.size() % kEndpointSize != 0 || bytes.size() > kEndpointSize * kMostInRoom) break;
            while (!bytes.empty()) take_endpoint();
            return packet;
        case Kind::data:
            if (bytes.size() <= kEndpointSize || bytes.size() > kEndpointSize + kLargestDatagram) break;
            take_endpoint();
            packet.payload = bytes;
            return packet;
        case Kind::full:
        case Kind::leave:
            if (bytes.empty()) return packet;
    }
    return std::nullopt;
}

}  // namespace gabion::net
