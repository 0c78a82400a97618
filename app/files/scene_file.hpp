// Scenarios and scenes in TOML. docs/scenes.md lists the keys.
#pragma once

#include "sim/scenario/setup.hpp"

namespace gabion::files {

/// `name` is what to call the file in messages.
[[nodiscard]] tl::expected<scenario::Setup, Problem> read_scene(std::string_view text, const std::string& name,
                                                                const Rules& rules);
/// The same, with its problem in words.
[[nodiscard]] Result<scenario::Setup> parse_scene(std::string_view text, const std::string& name, const Rules& rules);

}  // namespace gabion::files
