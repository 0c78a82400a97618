// A host name or IPv4 address, with a port.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace gabion::net {

constexpr std::uint16_t kDefaultPort = 27415;

struct Address {
    std::string host;
    std::uint16_t port = kDefaultPort;

    /// Reads `host` or `host:port`.
    [[nodiscard]] static Result<Address> parse(std::string_view text, std::uint16_t default_port = kDefaultPort);
    [[nodiscard]] std::string text() const { return fmt::format("{}:{}", printable(host), port); }
    [[nodiscard]] bool is_loopback() const { return host == "localhost" || host.starts_with("127."); }
    /// Whether it is in a range that the internet does not route.
    [[nodiscard]] bool is_private() const;
};

}  // namespace gabion::net
