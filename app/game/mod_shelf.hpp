// The installed mods, as the page of mods shows them.
#pragma once

#include "render/ui/menus/menu_content.hpp"
#include "sim/core/result.hpp"

namespace gabion::game {

/// Fills in the mods and the downloads. `left_out` has a problem for each enabled mod that cannot be loaded.
void list_mods(const Problems& left_out, render::MenuContent& content);
[[nodiscard]] std::vector<render::MenuEntry> list_downloads();

/// An enabled mod is checked together with the others, and any other by itself.
[[nodiscard]] render::ModDetails read_mod_details(const std::string& source, const std::vector<std::string>& enabled);

/// Takes a path as it is pasted from a file manager. Returns the new mod's source.
[[nodiscard]] Result<std::string> install_pasted(std::string_view path);

}  // namespace gabion::game
