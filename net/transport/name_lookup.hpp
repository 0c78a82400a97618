// Finding a host by its name, on a thread of its own, since the system's call can block for many seconds.
#pragma once

#include <future>
#include <optional>

#include "net/transport/address.hpp"

namespace gabion::net {

class NameLookup {
public:
    /// With `is_confined`, for a game that is bound to loopback, no name is asked after and only loopback is found.
    NameLookup(const Address& address, bool is_confined);

    /// Returns nothing until it is known. For a number it is known at once.
    [[nodiscard]] std::optional<Result<UdpEndpoint>> outcome() const;

private:
    std::shared_future<Result<UdpEndpoint>> outcome_;
};

/// The same, but it blocks.
[[nodiscard]] Result<UdpEndpoint> look_up_now(const Address& address);

}  // namespace gabion::net
