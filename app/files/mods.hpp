// The base game's tables and those of mods, from disk.
#pragma once

#include "app/files/mod_folder.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::files {

/// What a mod's optional `mod.toml` says. With none, the name is its folder's.
struct Manifest {
    std::string name;
    std::string version{};
    std::string description{};
    /// Folder names of mods that must load before it.
    std::vector<std::string> requires_mods{};
};

[[nodiscard]] std::string folder_name(const Path& folder);
[[nodiscard]] tl::expected<Manifest, Problem> read_manifest(const ModFolder& mod);
/// The player's own mods, then the examples that come with the game.
[[nodiscard]] std::vector<Path> installed_mods();
/// A name that is no folder is looked for among the installed mods. A mod that is named twice is loaded once.
[[nodiscard]] Result<Content> find_content(const std::vector<std::string>& mods);
/// What cannot be read is left out, and added to `problems`.
[[nodiscard]] std::vector<TableFile> read_tables(const Content& content, Problems& problems);
/// It fails with every problem of the folders, the tables and the manifests.
[[nodiscard]] tl::expected<Rules, Problems> load_content(const Content& content);
/// The same, with a line for each problem.
[[nodiscard]] Result<Rules> read_rules(const Content& content);

}  // namespace gabion::files
