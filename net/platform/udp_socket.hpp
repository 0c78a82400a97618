// A plain UDP socket that never blocks, through ENet's portable socket calls.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/platform/interfaces.hpp"
#include "sim/core/result.hpp"

namespace gabion::net {

struct UdpEndpoint {
    Ipv4 ip = kAnyIp;
    std::uint16_t port = 0;
};

struct Datagram {
    UdpEndpoint from;
    /// Empty if the datagram was too large, or could not be read.
    std::string bytes;
};

/// It may broadcast, and may share its port with other sockets.
class UdpSocket {
public:
    UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    /// Port 0 is any free port. The error is the system's own words.
    [[nodiscard]] Status bind(UdpEndpoint local) const;
    [[nodiscard]] std::uint16_t port() const;
    void send(UdpEndpoint to, std::string_view bytes) const;
    /// Returns nothing if no datagram is waiting. `largest` is in bytes.
    [[nodiscard]] std::optional<Datagram> receive(std::size_t largest) const;

private:
    /// An `ENetSocket`, which is as wide as a pointer on some systems.
    std::intptr_t handle_;
};

}  // namespace gabion::net
