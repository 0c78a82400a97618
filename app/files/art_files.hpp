// All that the window draws with, from the game's folders and those of mods.
#pragma once

#include "app/files/mod_folder.hpp"
#include "render/art.hpp"

namespace gabion::files {

/// The sprite in use for each id. What cannot be used is left out, and added to `problems`.
[[nodiscard]] std::map<std::string, render::Picture> read_sprites(const Content& content, Problems& problems);
/// A faulty sprite or model is named among the art's problems. It fails only if the game's own files are missing.
[[nodiscard]] Result<render::Art> read_art(const Content& content);

}  // namespace gabion::files
