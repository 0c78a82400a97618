// The pages that the main menu and a game's own menu both open.
#pragma once

#include "render/ui/menus/file_list.hpp"
#include "render/ui/menus/settings_page.hpp"

namespace gabion::render {

struct SharedPages {
    SettingsPage& settings;
    FileList& files;
};

}  // namespace gabion::render
