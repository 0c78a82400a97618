// What passes between a relay and the machines that use it.
//
//     machine                         relay
//        | -- enter(room) ------------> |   The cookie is wrong at first,
//        | <----------- challenge ----- |   so a forged sender learns nothing and is not let in.
//        | -- enter(room), with cookie> |   It is repeated every few seconds.
//        | <----------- members ------- |   The others in the room are told too, and all dial one another.
//        | -- data(to) ---------------> | -- data(from) --> another in the room
//
// A room is named by a hash of an invite's secret. What `data` carries is encrypted from end to end.
#pragma once

#include <array>
#include <vector>

#include "net/platform/udp_socket.hpp"

namespace gabion::net {

constexpr std::uint16_t kRelayPort = 27417;
/// In bytes.
constexpr std::size_t kLargestDatagram = 1200;
constexpr std::size_t kMostInRoom = 24;

using RoomId = std::array<std::uint8_t, 16>;

struct RelayPacket {
    /// The first byte. Another version of the exchange would take other numbers.
    enum class Kind : std::uint8_t { enter = 0xa0, challenge, members, full, data, leave };
    /// In bytes: the kind, the cookie and one endpoint.
    static constexpr std::size_t kDataOverhead = 15;

    Kind kind = Kind::leave;
    std::uint64_t cookie = 0;
    /// For `enter` and `challenge`, which are thus of one size.
    RoomId room{};
    /// For `members`, the receiver and then the others. For `data`, the other end.
    std::vector<UdpEndpoint> endpoints{};
    /// For `data`. It points into the bytes that were read.
    std::string_view payload{};

    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] static std::optional<RelayPacket> read(std::string_view bytes);
};

}  // namespace gabion::net
