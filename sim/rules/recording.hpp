// A sound from a mod's file, decoded. Only the window plays it.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/units.hpp"

namespace gabion {

struct Recording {
    /// The channels are interleaved.
    std::vector<std::int16_t> samples;
    std::int32_t channels = 1;
    Hertz rate;
};

}  // namespace gabion
