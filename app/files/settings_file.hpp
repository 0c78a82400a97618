// The settings, in TOML in the player's configuration folder.
#pragma once

#include "app/files/disk.hpp"
#include "render/settings.hpp"

namespace gabion::files {

/// `name` is what to call the file in messages.
[[nodiscard]] Result<render::Settings> parse_settings(std::string_view text, const std::string& name);
[[nodiscard]] std::string settings_text(const render::Settings& settings);

/// A damaged file is set aside, `trouble` says so, and the defaults apply.
[[nodiscard]] render::Settings load_settings(std::string& trouble);
[[nodiscard]] Status save_settings(const render::Settings& settings);

}  // namespace gabion::files
