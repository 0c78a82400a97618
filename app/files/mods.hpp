// The base game's tables and those of mods, from disk.
#pragma once

#include "app/files/disk.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::files {

/// The base game's folder, then the mods in load order. A name that is no folder is looked for among the player's mods.
[[nodiscard]] Result<std::vector<Path>> content_folders(const std::vector<std::string>& mods);
[[nodiscard]] Result<std::vector<TableFile>> read_tables(const std::vector<Path>& folders);
/// An error has a line for each problem.
[[nodiscard]] Result<Rules> read_rules(const std::vector<Path>& folders);

}  // namespace gabion::files
