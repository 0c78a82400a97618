// Dark leather, parchment and brass, set in Cabin and Vollkorn.
#pragma once

#include <imgui.h>

#include "render/paint/palette.hpp"

namespace gabion::render {

enum class Font : std::uint8_t { text, small, heading, title };

/// Sets the style and loads the fonts. 1 suits a window of 1280 by 720.
void apply_theme(float scale);
[[nodiscard]] ImFont* font_of(Font font);
/// A length of the 1280 by 720 layout, in the window's pixels.
[[nodiscard]] float scaled(float length);
/// The other way.
[[nodiscard]] float unscaled(float pixels);
[[nodiscard]] inline ImVec2 scaled(float x, float y) { return {scaled(x), scaled(y)}; }

inline ImVec4 vec_of(Tint tint) { return {tint.red, tint.green, tint.blue, tint.alpha}; }
inline ImU32 packed(Tint tint) { return ImGui::ColorConvertFloat4ToU32(vec_of(tint)); }

}  // namespace gabion::render
