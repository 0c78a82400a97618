// This machine's IPv4 network interfaces, as the operating system lists them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gabion::net {

/// An IPv4 address, in the machine's own byte order.
using Ipv4 = std::uint32_t;

constexpr Ipv4 kAnyIp = 0;
constexpr Ipv4 kLoopbackIp = 0x7f000001;

/// As in 127.0.0.1.
[[nodiscard]] std::string format_ip(Ipv4 ip);
[[nodiscard]] std::optional<Ipv4> parse_ip(const std::string& text);

struct NetworkInterface {
    Ipv4 own = 0;
    Ipv4 broadcast = 0;
};

/// The interfaces that are up and can broadcast. Returns nothing if the system will not list them.
[[nodiscard]] std::optional<std::vector<NetworkInterface>> list_broadcast_interfaces();

}  // namespace gabion::net
