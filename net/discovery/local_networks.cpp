#include "net/discovery/local_networks.hpp"

#include "net/transport/address.hpp"

namespace gabion::net {

std::vector<NetworkInterface> interfaces_for(const std::string& bind) {
    constexpr Ipv4 kLoopbackBroadcast = 0x7fffffff;
    if (Address{bind}.is_loopback()) return {{parse_ip(bind).value_or(kLoopbackIp), kLoopbackBroadcast}};
    std::optional<std::vector<NetworkInterface>> found = list_interfaces();
    if (!found) return {};
    std::erase_if(*found, [](const NetworkInterface& each) { return each.broadcast == 0; });
    if (!means_every_interface(bind))
        std::erase_if(*found, [&](const NetworkInterface& each) { return format_ip(each.own) != bind; });
    else if (found->empty())
        found->push_back({kLoopbackIp, kLoopbackBroadcast});
    return *found;
}

std::vector<Ipv4> own_addresses(const std::string& bind) {
    if (const std::optional<Ipv4> bound = parse_ip(bind); bound && *bound != kAnyIp) return {*bound};
    std::vector<Ipv4> addresses;
    for (const NetworkInterface& each : list_interfaces().value_or(std::vector<NetworkInterface>()))
        addresses.push_back(each.own);
    if (addresses.empty() || Address{bind}.is_loopback()) return {kLoopbackIp};
    return addresses;
}

}  // namespace gabion::net
