// The player's saves and replays, and what else the menu can offer.
#pragma once

#include "app/files/disk.hpp"
#include "render/ui/main_menu.hpp"

namespace gabion::game {

[[nodiscard]] render::Offers gather_offers(const std::vector<std::string>& mods);
/// The game's own sprites, then the PNGs in each mod's `sprites`.
[[nodiscard]] std::vector<files::Path> sprite_files(const std::vector<std::string>& mods);

/// The recordings in each mod's `sounds`.
[[nodiscard]] std::vector<files::Path> sound_files(const std::vector<std::string>& mods);

}  // namespace gabion::game
