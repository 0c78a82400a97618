// What interfaces.hpp asks of a POSIX system.
#include <cerrno>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "net/platform/interfaces.hpp"

namespace gabion::net {
namespace {

Ipv4 ip_of(const sockaddr* address) { return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr); }

}  // namespace

std::optional<Ipv4> parse_ip(const std::string& text) {
    in_addr parsed{};
    if (inet_pton(AF_INET, text.c_str(), &parsed) != 1) return std::nullopt;
    return ntohl(parsed.s_addr);
}

std::error_code last_socket_error() { return {errno, std::generic_category()}; }

std::optional<std::vector<NetworkInterface>> list_interfaces() {
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return std::nullopt;
    std::vector<NetworkInterface> found;
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        const bool is_ipv4 = each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET;
        if (!is_ipv4 || (each->ifa_flags & IFF_UP) == 0 || is_loopback(ip_of(each->ifa_addr))) continue;
        const Ipv4 own = ip_of(each->ifa_addr);
        const Ipv4 mask = ip_of(each->ifa_netmask);
        found.push_back(
            {.own = own, .broadcast = (each->ifa_flags & IFF_BROADCAST) != 0 ? own | ~mask : 0, .mask = mask});
    }
    freeifaddrs(all);
    return found;
}

}  // namespace gabion::net
