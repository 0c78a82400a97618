// A PNG as the relief of a map.
#pragma once

#include "app/files/disk.hpp"
#include "sim/terrain/noise.hpp"

namespace gabion::files {

/// Brightness from 0 to 65,535, as stored: no gamma is applied.
[[nodiscard]] Result<terrain::Relief> read_heightmap(const Path& path);

}  // namespace gabion::files
