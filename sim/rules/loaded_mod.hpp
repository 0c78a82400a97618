// What the loader of tables needs to know of the mods that they came from.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace gabion {

/// A save keeps only the id and the version.
struct LoadedMod {
    std::string id;
    std::string version{};
    /// The ids of the mods that it asks to come after, directly or through others. It changes their work on purpose.
    std::set<std::string> follows{};
    /// Its tables, by their `TableFile::file`.
    std::set<std::string> files{};
};

/// In load order.
using LoadedMods = std::vector<LoadedMod>;

}  // namespace gabion
