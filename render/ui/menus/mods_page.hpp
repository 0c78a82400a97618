// The main menu's page of mods: which are enabled, and in what order.
#pragma once

#include "render/settings.hpp"
#include "render/ui/menus/menu_content.hpp"

namespace gabion::render {

/// Draws into the panel that is open.
void show_mods(const MenuContent& content, Settings& settings);

}  // namespace gabion::render
