// The player's saves and replays, and what else the menu can entry.
#pragma once

#include "render/ui/menus/menu_content.hpp"

namespace gabion::game {

[[nodiscard]] render::MenuContent load_menu_content(const std::vector<std::string>& mods);

}  // namespace gabion::game
