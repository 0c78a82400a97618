// Every limit and timeout of the protocol. docs/network.md states them for players.
#pragma once

#include <cstddef>
#include <cstdint>

#include "net/transport/time.hpp"

namespace gabion::net {

struct Rate {
    std::int64_t burst = 0;
    /// How long a whole burst takes to come back.
    Time refill{1000};

    /// What a sender keeps to, so that delays on the way never push it over the receiver's limit.
    [[nodiscard]] constexpr Rate halved() const { return {burst / 2, refill}; }
};
constexpr Time kTurnTime{50};

// In bytes. Each is refused from its declared length, before room is made for it.
constexpr std::size_t kLargestSnapshot = std::size_t{64} << 20U;
constexpr std::size_t kLargestCommand = std::size_t{96} << 10U;
constexpr std::size_t kLargestMessage = std::size_t{256} << 10U;
/// From a peer that has no seat.
constexpr std::size_t kLargestUntrustedMessage = 1024;

/// The zips of all the art that a guest fetches for one game.
constexpr std::size_t kLargestArt = std::size_t{64} << 20U;
/// In chunks of a kilobyte, to one guest.
constexpr Rate kArtRate{900, Time(1000)};
constexpr Rate kPacketRate{4000, Time(4000)};
constexpr Rate kCommandRate{1000, Time(5000)};
constexpr Rate kCommandByteRate{400 << 10, Time(20'000)};
constexpr Rate kMatchRequestRate{60, Time(6000)};
constexpr Rate kJoinRate{20, Time(20'000)};
constexpr Rate kSnapshotRate{8, Time(240'000)};
constexpr Rate kRepairRate{3, Time(300'000)};
/// Wrong passwords from one address, and from all.
constexpr Rate kGuessRate{5, Time(300'000)};
constexpr Rate kAllGuessesRate{40, Time(300'000)};

// Timeouts. A stall of five seconds costs nobody a seat, and a dead host is replaced within ten.
/// A peer that has been silent for this long is not counted on. A host that suspects a majority closes no more turns.
constexpr Time kSuspectTimeout{2500};
/// A client gives up on a silent host, and searches for another.
constexpr Time kHostTimeout{6000};
/// The host plays on without a silent client.
constexpr Time kClientTimeout{10'000};
/// A machine that has reached no majority for this long may go on alone.
constexpr Time kStrandedTimeout{12'000};
/// A silent link is closed.
constexpr Time kLinkTimeout{15'000};
/// For this long after it wakes, a host gives way to a player who went on alone meanwhile.
constexpr Time kWakeWindow{30'000};
/// A guest who has a reply to send waits this long for the host to paste it, and the host then dials for the second.
constexpr Time kReplyTimeout{300'000};
constexpr Time kPunchTime{60'000};
/// A download, or a machine that the others are waiting for, has made no progress.
constexpr Time kStallTimeout{20'000};

}  // namespace gabion::net
