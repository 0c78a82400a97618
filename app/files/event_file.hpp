// The director's events, a TOML file each. docs/frontier.md lists the keys.
#pragma once

#include "app/files/mod_folder.hpp"
#include "app/files/scene_context.hpp"

namespace gabion::files {

void read_event(TomlReader& top, SceneContext& context, Incident& event);
/// Adds each to the context's director. What is wrong with them, or could never fire, is added to its problems.
void read_events(const FilesById& events, SceneContext& context);

}  // namespace gabion::files
