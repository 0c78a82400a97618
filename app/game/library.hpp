// The player's saves and replays, and what else the menu can offer.
#pragma once

#include "app/files/disk.hpp"
#include "render/ui/main_menu.hpp"

namespace gabion::game {

[[nodiscard]] render::Offers gather_offers(const std::vector<std::string>& mods);

}  // namespace gabion::game
