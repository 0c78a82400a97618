#include "net/platform/interfaces.hpp"

#include <algorithm>
#include <array>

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

bool is_public(Ipv4 ip) {
    struct Range {
        Ipv4 first;
        unsigned bits;
    };
    constexpr auto kUnrouted = std::to_array<Range>({{0x00000000, 8},
                                                     {0x0a000000, 8},
                                                     {0x64400000, 10},
                                                     {0x7f000000, 8},
                                                     {0xa9fe0000, 16},
                                                     {0xac100000, 12},
                                                     {0xc0000000, 24},
                                                     {0xc0a80000, 16},
                                                     {0xc6120000, 15},
                                                     {0xe0000000, 3}});
    return std::none_of(kUnrouted.begin(), kUnrouted.end(),
                        [&](Range range) { return (ip ^ range.first) >> (32 - range.bits) == 0; });
}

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
