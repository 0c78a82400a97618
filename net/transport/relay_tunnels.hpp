// How ENet comes to talk through a relay.
//
// ENet can be shown a datagram that it did not receive, but always does its own sending. So each relayed peer has a
// socket on this machine that stands in for it. What ENet sends there is read back and wrapped for the relay, and what
// the relay brings is shown to ENet as having come from there.
#pragma once

#include <map>

#include "net/platform/udp_socket.hpp"

namespace gabion::net {

class RelayTunnels {
public:
    /// Whether ENet has a peer at that stand-in.
    using IsInUse = std::function<bool(UdpEndpoint)>;

    /// `game` is where ENet's socket is bound.
    RelayTunnels(UdpEndpoint game, IsInUse is_in_use)
        : game_{game.ip == kAnyIp ? kLoopbackIp : game.ip, game.port}, is_in_use_(std::move(is_in_use)) {}

    /// The stand-in for a peer. Returns nothing if there are too many in use.
    [[nodiscard]] std::optional<UdpEndpoint> stand_in_for(UdpEndpoint peer);
    /// Returns nothing if that is no stand-in.
    [[nodiscard]] std::optional<UdpEndpoint> peer_behind(UdpEndpoint stand_in) const;
    /// Hands over what ENet has sent to the stand-ins, each datagram with the peer that it is for.
    void drain(const SendDatagram& forward);

private:
    struct Tunnel {
        UdpSocket socket;
        std::uint16_t port = 0;
    };

    UdpEndpoint game_;
    IsInUse is_in_use_;
    std::map<UdpEndpoint, Tunnel> tunnels_;
};

}  // namespace gabion::net
