// Raiders who came together, and fight to one plan. sim/ai/bands.hpp has the plan.
#pragma once

#include "sim/core/geometry.hpp"
#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"

namespace gabion {

enum class BandPhase : std::uint8_t { approach, pin, assault, stopped, withdraw, invest, sap, mine, blow };
GABION_NAMES(BandPhase, "approach", "pin", "assault", "stopped", "withdraw", "invest", "sap", "mine", "blow");

constexpr bool is_siege(BandPhase phase) { return phase >= BandPhase::invest; }

/// What a band that digs is working on. sim/ai/siege.hpp has its course.
struct Siege {
    /// The place in the defenders' line that it makes for, and of `kSides` the way that it faces.
    TilePos goal;
    std::uint8_t way = 0;
    /// The far end of the sap, which is where a mine begins.
    TilePos head;
    /// How many tiles of sap have been laid out.
    std::int32_t length = 0;
    /// How many of its plans were left a second ago.
    std::int32_t work_left = 0;
    GABION_FIELDS(goal, way, head, length, work_left);
};

struct Band {
    Id<Band> id;
    BandPhase phase = BandPhase::approach;
    /// When the phase began, or in a siege when its work last got any further.
    Tick since;
    /// How many it set out with.
    std::int32_t mustered = 0;
    bool has_been_stopped = false;
    Siege siege{};
    GABION_FIELDS(id, phase, since, mustered, has_been_stopped, siege);
};

}  // namespace gabion
