// The player's saves and replays, and what else the menu can offer.
#pragma once

#include "app/files/disk.hpp"
#include "render/ui/main_menu.hpp"

namespace gabion::game {

enum class Shelf : std::uint8_t { saves, replays };

[[nodiscard]] Result<files::Path> file_called(Shelf shelf, std::string_view name);
/// A path that is not yet taken, named for the date and time.
[[nodiscard]] Result<files::Path> new_file(Shelf shelf);
[[nodiscard]] render::Offers gather_offers(const std::vector<std::string>& mods);
/// The game's own sprites, then the PNGs in each mod's `sprites`.
[[nodiscard]] std::vector<files::Path> sprite_files(const std::vector<std::string>& mods);

}  // namespace gabion::game
