// A plain UDP socket that never blocks, through ENet's portable socket calls.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "net/platform/interfaces.hpp"
#include "sim/core/fields.hpp"
#include "sim/core/result.hpp"

namespace gabion::net {

struct UdpEndpoint {
    Ipv4 ip = kAnyIp;
    std::uint16_t port = 0;
    GABION_FIELDS(ip, port);
    auto operator<=>(const UdpEndpoint&) const = default;

    [[nodiscard]] std::string text() const { return fmt::format("{}:{}", format_ip(ip), port); }
};

struct Datagram {
    UdpEndpoint from;
    /// Empty if the datagram was too large, or could not be read.
    std::string bytes;
};

using SendDatagram = std::function<void(UdpEndpoint to, std::string_view bytes)>;

/// Sends from a socket that ENet owns.
void send_on(std::intptr_t socket, UdpEndpoint to, std::string_view bytes);

class UdpSocket {
public:
    /// One for broadcasts may also share its port with other sockets.
    enum class Use : std::uint8_t { plain, broadcast };

    explicit UdpSocket(Use use = Use::plain);
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket();

    /// Port 0 is any free port. The error is the system's own words.
    [[nodiscard]] Status bind(UdpEndpoint local) const;
    [[nodiscard]] std::uint16_t port() const;
    void send(UdpEndpoint to, std::string_view bytes) const { send_on(handle_, to, bytes); }
    /// Returns nothing if no datagram is waiting. `largest` is in bytes.
    [[nodiscard]] std::optional<Datagram> receive(std::size_t largest) const;
    /// Blocks until a datagram is waiting, or for that long.
    void wait(std::chrono::milliseconds longest) const;

private:
    /// An `ENetSocket`, which is as wide as a pointer on some systems.
    std::intptr_t handle_;
};

}  // namespace gabion::net
