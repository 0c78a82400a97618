// Packets between machines. There is an ENet transport, and one in memory for tests.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "net/transport/relay_client.hpp"
#include "net/transport/stun.hpp"

namespace gabion::net {

/// Larger unreliable packets would be fragmented on some links.
constexpr std::size_t kLargestPacket = 1150;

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

/// The servers that help machines behind NAT to meet. They are spoken to from the game's own port, and only once they
/// have been started.
struct NatHelpers {
    StunClient stun;
    RelayClient relay;
};

class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// The address in a form that can be dialled. It never blocks, and returns nothing until it knows.
    [[nodiscard]] virtual std::optional<Result<Address>> look_up(const Address& address) { return address; }
    /// The link can be used once `poll` has reported it as `opened`.
    [[nodiscard]] virtual Result<LinkId> dial(const Address& address) = 0;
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
    /// Whether that address is on a network that this machine is on.
    [[nodiscard]] virtual bool is_local(const Address& /*address*/) const { return true; }

    /// Sends the helpers whatever is due.
    virtual void update_helpers(Time /*now*/) {}
    [[nodiscard]] NatHelpers& helpers() { return helpers_; }
    [[nodiscard]] const NatHelpers& helpers() const { return helpers_; }

private:
    NatHelpers helpers_;
};

}  // namespace gabion::net
