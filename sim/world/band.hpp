// Raiders who came together, and fight to one plan. sim/ai/bands.hpp has the plan.
#pragma once

#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"

namespace gabion {

enum class BandPhase : std::uint8_t { approach, pin, assault, stopped, withdraw };
GABION_NAMES(BandPhase, "approach", "pin", "assault", "stopped", "withdraw");

struct Band {
    Id<Band> id;
    BandPhase phase = BandPhase::approach;
    /// When the phase began.
    Tick since;
    /// How many it set out with.
    std::int32_t mustered = 0;
    bool has_been_stopped = false;
    GABION_FIELDS(id, phase, since, mustered, has_been_stopped);
};

}  // namespace gabion
