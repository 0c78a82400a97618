#include "net/platform/interfaces.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace gabion::net {

std::string format_ip(Ipv4 ip) {
    return fmt::format("{}.{}.{}.{}", ip >> 24U, ip >> 16U & 255U, ip >> 8U & 255U, ip & 255U);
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

}  // namespace gabion::net
