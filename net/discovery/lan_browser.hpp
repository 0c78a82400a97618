// Finding games on the local network, by listening for their adverts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "net/platform/udp_socket.hpp"
#include "net/protocol/lan_advert.hpp"
#include "net/transport/address.hpp"
#include "net/transport/time.hpp"

namespace gabion::net {

struct LanGame {
    LanAdvert advert;
    Address address;
    Time heard_at;
};

class LanBrowser {
public:
    [[nodiscard]] Status listen(const std::string& bind, std::uint16_t port = kAdvertPort);
    /// Reads the adverts that have come, and gives the games heard of in the last few seconds.
    [[nodiscard]] std::vector<LanGame> games(Time now);

private:
    UdpSocket socket_{UdpSocket::Use::broadcast};
    /// By the match's id.
    std::map<std::uint64_t, LanGame> heard_;
};

}  // namespace gabion::net
