// This machine's IPv4 network interfaces, as the operating system lists them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gabion::net {

/// An IPv4 address, in the machine's own byte order.
using Ipv4 = std::uint32_t;

constexpr Ipv4 kAnyIp = 0;
constexpr Ipv4 kLoopbackIp = 0x7f000001;

/// As in 127.0.0.1.
[[nodiscard]] std::string format_ip(Ipv4 ip);
[[nodiscard]] std::optional<Ipv4> parse_ip(const std::string& text);

[[nodiscard]] constexpr bool is_loopback(Ipv4 ip) { return ip >> 24U == kLoopbackIp >> 24U; }
/// Whether it is in none of the ranges that are private, shared, reserved or for broadcasts.
[[nodiscard]] bool is_public(Ipv4 ip);

/// Why the last call on a socket failed.
[[nodiscard]] std::error_code last_socket_error();

struct NetworkInterface {
    Ipv4 own = 0;
    /// 0 for one that cannot broadcast, as that of a VPN may not.
    Ipv4 broadcast = 0;
    Ipv4 mask = 0;

    [[nodiscard]] bool is_on_network(Ipv4 ip) const { return (ip & mask) == (own & mask); }
};

/// Those that are up, without loopback. Returns nothing if the system will not list them.
[[nodiscard]] std::optional<std::vector<NetworkInterface>> list_interfaces();

}  // namespace gabion::net
