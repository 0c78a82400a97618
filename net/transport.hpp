// Packets between machines. There is an ENet transport, and one in memory for tests.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/result.hpp"

namespace gabion::net {

/// Real time, since any fixed moment.
using Time = std::chrono::milliseconds;

constexpr std::uint16_t kDefaultPort = 27415;
/// Larger unreliable packets would be fragmented on some links.
constexpr std::size_t kLargestPacket = 1150;

struct Address {
    std::string host;
    std::uint16_t port = kDefaultPort;

    /// Reads `host` or `host:port`.
    [[nodiscard]] static Result<Address> parse(std::string_view text, std::uint16_t default_port = kDefaultPort);
    [[nodiscard]] std::string text() const { return cat(printable(host), ':', port); }
    [[nodiscard]] bool is_loopback() const { return host == "localhost" || host.starts_with("127."); }
    /// Whether it is in a range that the internet does not route.
    [[nodiscard]] bool is_private() const;
};

/// Addresses that come from other machines are never looked up, since that can block.
enum class Lookup : std::uint8_t { numbers_only, names_too };

/// Never reused by one transport.
enum class Link : std::uint32_t {};

struct Arrival {
    enum class Kind : std::uint8_t { opened, unreliable, reliable, closed };
    Kind kind = Kind::closed;
    Link link{};
    std::string bytes;
};

struct Traffic {
    std::uint64_t sent = 0;
    std::uint64_t received = 0;
};

class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// The link can be used once it has arrived as `opened`.
    [[nodiscard]] virtual Result<Link> dial(const Address& address, Lookup lookup) = 0;
    virtual void send(Link link, std::string_view bytes, bool reliable) = 0;
    /// Closes the link, or gives up dialling it.
    virtual void hang_up(Link link) = 0;
    [[nodiscard]] virtual std::vector<Arrival> poll() = 0;
    /// Puts what was sent on the wire now.
    virtual void flush() = 0;
    [[nodiscard]] virtual Traffic traffic() const = 0;
    /// The two ends of a link, as this machine sees them.
    [[nodiscard]] virtual Address remote_address(Link link) const = 0;
    [[nodiscard]] virtual Address local_address(Link link) const = 0;
};

}  // namespace gabion::net
