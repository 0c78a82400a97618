// Real UDP, through ENet.
#pragma once

#include <memory>

#include "net/transport/transport.hpp"

namespace gabion::net {

/// Binds there. An empty host is every interface, and port 0 is any free port.
[[nodiscard]] Result<std::unique_ptr<Transport>> open_enet(const Address& bind);

}  // namespace gabion::net
