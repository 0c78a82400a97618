// The base game's tables and those of mods, from disk.
#pragma once

#include "app/files/mod_folder.hpp"
#include "sim/rules/rules.hpp"

namespace gabion {
struct World;
}  // namespace gabion

namespace gabion::files {

/// The player's own mods, then the examples that come with the game. Each is a folder or a zip.
[[nodiscard]] std::vector<Path> installed_mods();
/// It changes whenever a file of an installed mod, or of one of these, does.
[[nodiscard]] std::uint64_t stamp_of_mods(const std::vector<std::string>& mods);
/// Those of the installed mods that it requires, directly or through others, each before whatever requires it.
[[nodiscard]] std::vector<Path> installed_requirements(const ModFolder& mod, std::span<const ModFolder> installed);
/// Where one of `named` has the id of an enabled mod, it takes that one's place.
[[nodiscard]] std::vector<std::string> overridden_by(std::vector<std::string> enabled,
                                                     const std::vector<std::string>& named);
/// As many of the mods as load together, the earlier first. Why each of the others does not is added to `left_out`.
[[nodiscard]] std::vector<std::string> usable_mods(const std::vector<std::string>& mods, Problems& left_out);
/// A name that is no folder or zip is looked for among the installed mods. A mod that is named twice is loaded once,
/// and each comes after those that it depends on.
[[nodiscard]] Result<Content> find_content(const std::vector<std::string>& mods);
[[nodiscard]] LoadedMods loaded_mods(const Content& content);
/// What cannot be read is left out, and added to `problems`.
[[nodiscard]] std::vector<TableFile> read_tables(const Content& content, Problems& problems);
/// It fails with every problem of the folders, the tables and the manifests.
[[nodiscard]] tl::expected<Rules, Problems> load_content(const Content& content);
/// Those rules as that game would have them, which is with its scenario's own tables.
[[nodiscard]] Result<Rules> rules_for(const Rules& rules, const World& world);
/// `load_content`, with a line for each problem.
[[nodiscard]] Result<Rules> read_rules(const Content& content);

}  // namespace gabion::files
