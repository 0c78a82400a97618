// A mod's models, sprites and sounds as a host sends them, and the cache in which a guest keeps them.
#pragma once

#include "app/files/mod_folder.hpp"
#include "sim/match/lobby.hpp"

namespace gabion::files {

struct ArtZip {
    ArtOffer offer;
    std::string bytes;
};

/// The files that can be used, and nothing else of the mod. Empty if there are none.
[[nodiscard]] Result<std::optional<ArtZip>> pack_art(const ModFolder& mod);

/// The zip in the cache, or an installed mod of that id with the very same art. Empty if there is neither.
[[nodiscard]] Path find_art(const ArtOffer& offer);
/// Checks a download as a mod's files are checked, and against its hash, and only then puts it in the cache. The zips
/// that were used longest ago make room.
[[nodiscard]] Result<Path> keep_art(const ArtOffer& offer, std::string_view bytes);

/// Lays those zips' or mods' art, and nothing else of them, over the content.
void add_art(Content& content, std::span<const Path> sources);

}  // namespace gabion::files
