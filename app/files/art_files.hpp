// All that the window draws with, from the game's folders and those of mods.
#pragma once

#include "app/files/mod_folder.hpp"
#include "render/art.hpp"

namespace gabion::files {

/// A faulty sprite or model is named among the art's problems. It fails only if the game's own files are missing.
[[nodiscard]] Result<render::Art> read_art(const Content& content);

}  // namespace gabion::files
