// What a host broadcasts on its local network every second.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/core/fields.hpp"

namespace gabion::net {

constexpr std::uint16_t kAdvertPort = 27416;
/// An advert's datagram begins with this.
constexpr std::string_view kAdvertMagic = "GABIONLN";

struct LanAdvert {
    std::uint32_t protocol = 0;
    std::uint32_t rules = 0;
    std::uint64_t match = 0;
    std::uint16_t port = 0;
    std::string host{};
    std::string scenario{};
    std::uint8_t players = 0;
    bool started = false;
    bool locked = false;
    GABION_FIELDS(protocol, rules, match, port, host, scenario, players, started, locked);

    [[nodiscard]] std::string summary() const;
};

}  // namespace gabion::net
