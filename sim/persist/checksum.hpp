// The hash by which two machines know that they hold the same world.
#pragma once

#include "sim/world/world.hpp"

namespace gabion::persist {

constexpr Tick kChecksumPeriod = 20_ticks;

[[nodiscard]] std::uint64_t checksum(const World& world);

}  // namespace gabion::persist
