// A place at the match, which a person or a bot holds.
#pragma once

#include <compare>
#include <cstdint>

namespace gabion {

struct Seat {
    using Stored = std::uint8_t;
    Stored value = 0;
    constexpr auto operator<=>(const Seat&) const = default;
};

/// Stands for the scenario's script, or for nobody.
constexpr Seat kNoSeat{0xff};
/// On an order that the host gave for a bot.
constexpr Seat kBotSeat{0xfe};
constexpr std::size_t kMostPlayers = 8;
constexpr std::size_t kMostSpectators = 8;
constexpr std::size_t kMostSeats = kMostPlayers + kMostSpectators;

}  // namespace gabion
