#include "net/discovery/local_networks.hpp"

#include "net/transport/address.hpp"

namespace gabion::net {

std::vector<NetworkInterface> interfaces_for(const std::string& bind) {
    constexpr Ipv4 kLoopbackBroadcast = 0x7fffffff;
    if (Address{bind}.is_loopback()) return {{parse_ip(bind).value_or(kLoopbackIp), kLoopbackBroadcast}};
    std::optional<std::vector<NetworkInterface>> found = list_broadcast_interfaces();
    if (!found) return {};
    if (!means_every_interface(bind))
        std::erase_if(*found, [&](const NetworkInterface& each) { return format_ip(each.own) != bind; });
    else if (found->empty())
        found->push_back({kLoopbackIp, kLoopbackBroadcast});
    return *found;
}

std::vector<std::string> own_addresses(const std::string& bind) {
    std::vector<std::string> addresses;
    for (const NetworkInterface& each : interfaces_for(bind)) addresses.push_back(format_ip(each.own));
    return addresses;
}

}  // namespace gabion::net
