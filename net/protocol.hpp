// What peers say to one another. A message's tag never changes, and neither does the layout of Hello or Refusal.
#pragma once

#include "sim/persist/codec.hpp"
#include "sim/world/match.hpp"

#define GABION_MESSAGE(tag, ...)              \
    static constexpr std::uint8_t kTag = tag; \
    GABION_FIELDS(__VA_ARGS__)

namespace gabion::net {

constexpr std::uint32_t kProtocolVersion = 1;
constexpr std::size_t kLargestSnapshot = std::size_t{64} << 20U;
constexpr std::size_t kLargestCommand = std::size_t{128} << 10U;
constexpr std::size_t kLongestName = 40;

namespace message {

// Sent reliably.

struct Hello {
    std::uint32_t protocol = 0;
    std::uint32_t rules = 0;
    std::string name;
    GABION_MESSAGE(1, protocol, rules, name);
};

struct Refusal {
    std::string reason;
    GABION_MESSAGE(2, reason);
};

struct Welcome {
    Seat seat;
    std::uint32_t snapshot_size = 0;
    GABION_MESSAGE(3, seat, snapshot_size);
};

struct SnapshotPart {
    std::string bytes;
    GABION_MESSAGE(4, bytes);
};

// Sent in the stream, by the host.

struct ClosedTurn {
    Turn turn;
    std::vector<Checksum> checksums;
    GABION_MESSAGE(10, turn, checksums);
};

struct MatchChanged {
    Match match;
    GABION_MESSAGE(11, match);
};

/// No turn follows.
struct Ended {
    Checksum last;
    GABION_MESSAGE(12, last);
};

// Sent in the stream, by a guest. Who sent it is known from the link.

struct Request {
    Command command;
    GABION_MESSAGE(20, command);
};

struct SetPace {
    std::uint8_t speed = 1;
    bool paused = false;
    GABION_MESSAGE(21, speed, paused);
};

struct Progress {
    std::uint32_t snapshot_bytes = 0;
    bool loaded = false;
    std::uint32_t turns_run = 0;
    GABION_MESSAGE(22, snapshot_bytes, loaded, turns_run);
};

struct Mismatch {
    Tick tick;
    GABION_MESSAGE(23, tick);
};

}  // namespace message

using Message = std::variant<message::Hello, message::Refusal, message::Welcome, message::SnapshotPart,
                             message::ClosedTurn, message::MatchChanged, message::Ended, message::Request,
                             message::SetPace, message::Progress, message::Mismatch>;

}  // namespace gabion::net
