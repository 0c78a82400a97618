// The hash by which two machines know that they hold the same world.
#pragma once

#include "sim/world/world.hpp"

namespace gabion::persist {

constexpr Tick kChecksumPeriod = 20_ticks;

/// One of the world's top-level fields.
struct Section {
    std::string_view name;
    std::uint64_t hash = 0;
};

[[nodiscard]] std::vector<Section> checksum_sections(const World& world);
[[nodiscard]] std::uint64_t checksum(const World& world);

}  // namespace gabion::persist
