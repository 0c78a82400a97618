// Which mods load before which, and which cannot load together.
#pragma once

#include "app/files/mod_folder.hpp"

namespace gabion::files {

/// By its id, its folder's name or its own, in lower case. The version is not looked at.
[[nodiscard]] bool is_called(const ModFolder& mod, std::string_view name);

/// Moves what each mod requires, or comes after, ahead of it, and otherwise keeps the order. Whatever is missing, of
/// the wrong version, in conflict or in a circle is added to that mod's problems.
void order_mods(Content& content);

}  // namespace gabion::files
