// What goes into the simulation, and the checksum that comes out.
#pragma once

#include <vector>

#include "sim/world/command.hpp"

namespace gabion {

/// A command, with who gave it.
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

}  // namespace gabion
