// Advertising a game on the local network. A host only sends to the advert port, and never reads it.
#pragma once

#include <string>

#include "net/protocol/lan_advert.hpp"

namespace gabion::net {

/// With a loopback address for `bind` nothing leaves loopback. With none, the advert goes out on every network.
void broadcast_advert(const LanAdvert& advert, const std::string& bind, std::uint16_t port = kAdvertPort);

}  // namespace gabion::net
