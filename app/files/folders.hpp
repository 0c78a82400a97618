// Where the game's own files are, and where the player's go.
#pragma once

#include "app/files/disk.hpp"

namespace gabion::files {

/// Holds `data` and `sprites`. It is found from where the program is, so the game runs from any folder.
[[nodiscard]] Path share_folder();
/// A folder such as `saves` in the player's XDG data folder. It is made if it is missing.
[[nodiscard]] Result<Path> player_folder(std::string_view name);
[[nodiscard]] Result<Path> config_folder();
/// A zip is one, and so is a folder in it.
[[nodiscard]] bool is_folder(const Path& path);
/// The files of a folder with that extension in any letter case, by name; none if it cannot be read.
[[nodiscard]] std::vector<Path> files_in(const Path& folder, std::string_view extension);

}  // namespace gabion::files
