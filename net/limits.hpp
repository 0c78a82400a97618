// Every limit and timeout of the protocol. docs/network.md states them for players.
#pragma once

#include "net/allowance.hpp"

namespace gabion::net {

constexpr Time kTurnTime{50};

// In bytes. Each is refused from its declared length, before room is made for it.
constexpr std::size_t kLargestSnapshot = std::size_t{64} << 20U;
constexpr std::size_t kLargestCommand = std::size_t{96} << 10U;
constexpr std::size_t kLargestMessage = std::size_t{256} << 10U;
/// From one who has no seat.
constexpr std::size_t kLargestGreeting = 1024;

constexpr Rate kPacketRate{4000, Time(4000)};
constexpr Rate kCommandRate{1000, Time(5000)};
constexpr Rate kCommandByteRate{400 << 10, Time(20'000)};
constexpr Rate kWishRate{60, Time(6000)};
constexpr Rate kJoinRate{20, Time(20'000)};
constexpr Rate kSnapshotRate{8, Time(240'000)};
constexpr Rate kRepairRate{3, Time(300'000)};
/// Wrong passwords from one address, and from all.
constexpr Rate kGuessRate{5, Time(300'000)};
constexpr Rate kAllGuessesRate{40, Time(300'000)};

// Silences. A stall of five seconds costs nobody his seat, and a dead host is replaced within ten.
/// A host that has not heard from a majority closes no more turns.
constexpr Time kDoubt{2500};
constexpr Time kHostLost{6000};
constexpr Time kGuestLost{10'000};
constexpr Time kStranded{12'000};
constexpr Time kLinkLost{15'000};
/// For this long after it wakes, a host gives way to a player who went on alone meanwhile.
constexpr Time kWaking{30'000};
/// A download, or a machine that the others are waiting for, has made no progress.
constexpr Time kStuck{20'000};

}  // namespace gabion::net
