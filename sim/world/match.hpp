// What belongs to the people playing and not to the world. It travels with snapshots, and is never checksummed.
#pragma once

#include <string>

#include "sim/world/command.hpp"

namespace gabion {

struct Seat {
    using Stored = std::uint8_t;
    Stored value = 0;
    constexpr auto operator<=>(const Seat&) const = default;
};

/// Stands for the scenario's script.
constexpr Seat kNoSeat{0xff};
constexpr std::size_t kMostPlayers = 8;

struct Order {
    Seat seat;
    Side side;
    /// Counts each seat's commands from 1.
    std::uint32_t sequence = 0;
    Command command;
    GABION_FIELDS(seat, side, sequence, command);
};

/// A twentieth of a real second: commands, applied first, then ticks.
struct Turn {
    std::vector<Order> orders;
    std::uint8_t ticks = 0;
    GABION_FIELDS(orders, ticks);
};

struct Checksum {
    Tick tick;
    std::uint64_t value = 0;
    GABION_FIELDS(tick, value);
    bool operator==(const Checksum&) const = default;
};

struct Player {
    Seat seat;
    Side side;
    std::string name;
    bool connected = true;
    GABION_FIELDS(seat, side, name, connected);
};

constexpr std::uint8_t kFastestSpeed = 100;

struct Match {
    std::vector<Player> roster;
    /// Ticks a turn.
    std::uint8_t speed = 1;
    bool paused = false;
    /// No ticks run until the host has all its players.
    bool started = false;
    /// The game stops here for everyone, if this is not negative.
    Tick end{-1};
    GABION_FIELDS(roster, speed, paused, started, end);
};

}  // namespace gabion
