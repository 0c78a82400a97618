#include "net/platform/interfaces.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

namespace gabion::net {
namespace {

Ipv4 ip_of(const sockaddr* address) { return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr); }

}  // namespace

std::string format_ip(Ipv4 ip) {
    return fmt::format("{}.{}.{}.{}", ip >> 24U, ip >> 16U & 255U, ip >> 8U & 255U, ip & 255U);
}

std::optional<Ipv4> parse_ip(const std::string& text) {
    in_addr parsed{};
    if (inet_pton(AF_INET, text.c_str(), &parsed) != 1) return std::nullopt;
    return ntohl(parsed.s_addr);
}

std::optional<std::vector<NetworkInterface>> list_broadcast_interfaces() {
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) return std::nullopt;
    std::vector<NetworkInterface> found;
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        const bool is_ipv4 = each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET;
        if (!is_ipv4 || (each->ifa_flags & IFF_UP) == 0 || (each->ifa_flags & IFF_BROADCAST) == 0) continue;
        const Ipv4 own = ip_of(each->ifa_addr);
        found.push_back({.own = own, .broadcast = own | ~ip_of(each->ifa_netmask)});
    }
    freeifaddrs(all);
    return found;
}

}  // namespace gabion::net
