// The one texture of the ground. It tiles, and its four channels are separate kinds of noise.
#pragma once

#include "render/art.hpp"

namespace gabion::render {

/// Red roughens the borders between materials. Green is the grain of earth, blue its stones and alpha that of turf.
[[nodiscard]] Picture ground_grain();

}  // namespace gabion::render
