// The hash by which two machines know that they hold the same world.
#pragma once

#include "sim/world/world.hpp"

namespace gabion {

constexpr Tick kChecksumPeriod = 20_ticks;

[[nodiscard]] std::uint64_t world_checksum(const World& world);

}  // namespace gabion
