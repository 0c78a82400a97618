#include "net/transport/relay_tunnels.hpp"

#include "net/transport/relay_packet.hpp"

namespace gabion::net {

std::optional<UdpEndpoint> RelayTunnels::stand_in_for(UdpEndpoint peer) {
    const auto is_full = [&] { return !tunnels_.contains(peer) && tunnels_.size() == 2 * kMostInRoom; };
    if (is_full())
        std::erase_if(tunnels_, [&](const auto& entry) { return !is_in_use_({game_.ip, entry.second.port}); });
    if (is_full()) return std::nullopt;
    Tunnel& tunnel = tunnels_[peer];
    if (tunnel.port == 0 && tunnel.socket.bind({.ip = game_.ip})) tunnel.port = tunnel.socket.port();
    return tunnel.port != 0 ? std::optional(UdpEndpoint{game_.ip, tunnel.port}) : std::nullopt;
}

std::optional<UdpEndpoint> RelayTunnels::peer_behind(UdpEndpoint stand_in) const {
    for (const auto& [peer, tunnel] : tunnels_) {
        if (stand_in == UdpEndpoint{game_.ip, tunnel.port}) return peer;
    }
    return std::nullopt;
}

void RelayTunnels::drain(const SendDatagram& forward) {
    constexpr std::int32_t kMostAtOnce = 256;
    for (const auto& [peer, tunnel] : tunnels_) {
        for (std::int32_t count = 0; count < kMostAtOnce; ++count) {
            const std::optional<Datagram> datagram = tunnel.socket.receive(kLargestDatagram);
            if (!datagram) break;
            if (datagram->from == game_ && !datagram->bytes.empty()) forward(peer, datagram->bytes);
        }
    }
}

}  // namespace gabion::net
