// What a mod changes, in a few lines for the page of mods.
#pragma once

#include "app/files/mod_folder.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::files {

/// Such as "weapons: changes rifle; adds carbine". A row is new if `base` lacks it.
[[nodiscard]] std::vector<std::string> summarise_mod(const ModFolder& mod, const Rules& base);

}  // namespace gabion::files
