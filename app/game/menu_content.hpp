// The scenarios, mods and tables that the main menu offers.
#pragma once

#include "render/ui/menus/menu_content.hpp"

namespace gabion::game {

[[nodiscard]] render::MenuContent load_menu_content(const std::vector<std::string>& mods);

}  // namespace gabion::game
