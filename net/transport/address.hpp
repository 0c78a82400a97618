// A host name or IPv4 address, with a port.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "net/platform/udp_socket.hpp"

namespace gabion::net {

constexpr std::uint16_t kDefaultPort = 27415;

struct Address {
    std::string host;
    std::uint16_t port = kDefaultPort;
    /// It is reached through the relay, which sees it at this address.
    bool is_relayed = false;

    [[nodiscard]] static Address of(UdpEndpoint endpoint) { return {format_ip(endpoint.ip), endpoint.port}; }
    /// Reads `host` or `host:port`.
    [[nodiscard]] static Result<Address> parse(std::string_view text, std::uint16_t default_port = kDefaultPort);
    [[nodiscard]] std::string text() const { return fmt::format("{}:{}", printable(host), port); }
    [[nodiscard]] bool is_loopback() const { return host == "localhost" || host.starts_with("127."); }
    /// Returns nothing for a name.
    [[nodiscard]] std::optional<UdpEndpoint> endpoint() const {
        const std::optional<Ipv4> ip = parse_ip(host);
        return ip ? std::optional(UdpEndpoint{*ip, port}) : std::nullopt;
    }
    /// Whether it is a number in a range that the internet does not route.
    [[nodiscard]] bool is_private() const { return endpoint() && !is_public(endpoint()->ip); }
};

}  // namespace gabion::net
