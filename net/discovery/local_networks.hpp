// The networks that a `--bind` address stands for.
#pragma once

#include <string>
#include <vector>

#include "net/platform/interfaces.hpp"

namespace gabion::net {

[[nodiscard]] inline bool means_every_interface(const std::string& bind) { return bind.empty() || bind == "0.0.0.0"; }
/// A loopback address gives only loopback, and so does a machine that has no network.
[[nodiscard]] std::vector<NetworkInterface> interfaces_for(const std::string& bind);
/// This machine's addresses on those networks, and on any VPN.
[[nodiscard]] std::vector<Ipv4> own_addresses(const std::string& bind);

}  // namespace gabion::net
