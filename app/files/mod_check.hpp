// Everything that can be wrong with a set of mods: their tables, manifests, sprites and scenarios.
#pragma once

#include "app/files/mods.hpp"

namespace gabion::files {

[[nodiscard]] Problems check_folders(const std::vector<Path>& folders);

}  // namespace gabion::files
