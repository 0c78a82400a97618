// Scenarios and scenes in TOML. docs/scenes.md lists the keys.
#pragma once

#include "app/files/mod_folder.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::files {

struct SceneReading {
    /// Empty if any of the problems is an error.
    std::optional<scenario::Setup> setup;
    Problems problems;
};

class SceneContext;
class TomlReader;

/// Reads a scenario's top table into the context.
void read_scene_keys(TomlReader& top, SceneContext& context, const FilesById& events);

/// `name` is what to call the file in messages. The events are read if the scene has a director.
[[nodiscard]] SceneReading read_scene(std::string_view text, const std::string& name, const Rules& rules,
                                      const FilesById& events = {});
/// The same, with its first few errors in words.
[[nodiscard]] Result<scenario::Setup> parse_scene(std::string_view text, const std::string& name, const Rules& rules,
                                                  const FilesById& events = {});

}  // namespace gabion::files
