// A scene's map: drawn with a legend, or generated.
#pragma once

#include <map>

#include "app/files/scene_context.hpp"

namespace gabion::files {

/// In `heights`, each level has the letter at that place, and `.` is level ground too.
constexpr std::string_view kHeightLetters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";
static_assert(kHeightLetters.size() == scenario::kHighestDrawn + 1);

using Letters = std::map<std::string, std::uint16_t, std::less<>>;

/// What `legend` makes of each letter of a drawing, which is at most `largest` a side.
[[nodiscard]] Grid<std::uint16_t> read_drawing(const TomlValue& drawing, const Letters& legend, std::int32_t largest);
/// It must cover `map`.
[[nodiscard]] Grid<std::uint8_t> read_heights(const TomlValue& heights, TileRect map);
/// One entry of a legend, as far as it can be read.
[[nodiscard]] scenario::Patch patch_of(const toml::table& entry, const Rules& rules);
void read_map(TomlReader& top, SceneContext& context);

}  // namespace gabion::files
