#include "net/discovery/lan_advertiser.hpp"

#include "net/discovery/local_networks.hpp"
#include "net/platform/udp_socket.hpp"
#include "sim/persist/codec.hpp"

namespace gabion::net {

void broadcast_advert(const LanAdvert& advert, const std::string& bind, std::uint16_t port) {
    const std::string bytes = std::string(kAdvertMagic) + persist::encode(advert);
    for (const NetworkInterface& each : interfaces_for(bind)) {
        const UdpSocket socket(UdpSocket::Use::broadcast);
        if (socket.bind({.ip = each.own})) socket.send({each.broadcast, port}, bytes);
    }
}

}  // namespace gabion::net
