// Everything that can be wrong with a set of mods: their folders, tables, manifests, sprites, sounds and scenarios.
#pragma once

#include "app/files/mods.hpp"
#include "sim/rules/recording.hpp"

namespace gabion::files {

[[nodiscard]] Problems check_content(const Content& content);
/// Its models, sprites, sounds and picture that cannot be read, whatever other mods there are.
[[nodiscard]] Problems check_art_alone(const ModFolder& mod);

/// By the sound's id. What cannot be used is left out, and added to `problems`.
[[nodiscard]] std::map<std::string, Recording> read_recordings(const Content& content, Problems& problems);

}  // namespace gabion::files
