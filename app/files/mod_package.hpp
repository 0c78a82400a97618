// Packing a mod into a zip, and installing one.
#pragma once

#include "app/files/mod_folder.hpp"

namespace gabion::files {

struct Packaged {
    Manifest about;
    /// The zip that was written.
    Path path;
    /// None is an error.
    Problems warnings;
    /// The version of the zip that was there before, if one was.
    std::optional<std::string> replaced{};
};

/// The problems of one mod, loaded after `others` and after those installed mods that it requires. If one of those is
/// missing, that is a warning, and its tables and scenarios go unchecked.
[[nodiscard]] Problems check_alone(const ModFolder& mod, std::vector<std::string> others);

// These two write nothing for a mod that has an error.

/// The zip holds a folder named for the id, with all that the game reads, and the readme and licence. With an empty
/// `zip` it is ID-VERSION.zip, here.
[[nodiscard]] Result<Packaged> pack_mod(const std::string& name, const Path& zip,
                                        const std::vector<std::string>& others);
/// Copies it among the player's mods as ID.zip. It replaces an earlier zip of that id, and never a folder.
[[nodiscard]] Result<Packaged> install_mod(const Path& zip);

}  // namespace gabion::files
