// Packets between machines. There is an ENet transport, and one in memory for tests.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "net/transport/address.hpp"
#include "net/transport/time.hpp"
#include "sim/core/result.hpp"

namespace gabion::net {

/// Larger unreliable packets would be fragmented on some links.
constexpr std::size_t kLargestPacket = 1150;

/// Addresses that come from other machines are never looked up, since that can block.
enum class Lookup : std::uint8_t { numbers_only, names_too };

/// Never reused by one transport.
enum class LinkId : std::uint32_t {};

struct TransportEvent {
    enum class Kind : std::uint8_t { opened, unreliable, reliable, closed };
    Kind kind = Kind::closed;
    LinkId link{};
    std::string bytes;
};

/// In bytes.
struct TrafficCounters {
    std::uint64_t sent = 0;
    std::uint64_t received = 0;
};

class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// The link can be used once `poll` has reported it as `opened`.
    [[nodiscard]] virtual Result<LinkId> dial(const Address& address, Lookup lookup) = 0;
    virtual void send(LinkId link, std::string_view bytes, bool reliable) = 0;
    /// Closes the link, or gives up dialling it.
    virtual void hang_up(LinkId link) = 0;
    [[nodiscard]] virtual std::vector<TransportEvent> poll() = 0;
    /// Puts what was sent on the wire now.
    virtual void flush() = 0;
    [[nodiscard]] virtual TrafficCounters traffic() const = 0;
    /// The two ends of a link, as this machine sees them.
    [[nodiscard]] virtual Address remote_address(LinkId link) const = 0;
    [[nodiscard]] virtual Address local_address(LinkId link) const = 0;
};

}  // namespace gabion::net
