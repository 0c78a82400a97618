// Dark leather, parchment and brass, set in Cabin and Vollkorn.
#pragma once

#include <filesystem>
#include <string_view>

#include <imgui.h>

#include "render/paint/palette.hpp"

namespace gabion::render {

enum class Font : std::uint8_t { text, small, heading, title };

/// A font that is missing from it is done without, and with none at all ImGui's own is used.
void set_font_folder(const std::filesystem::path& folder);
/// Sets the style and loads the fonts, if the scale is new or more letters are wanted. 1 suits a window of 1280 by 720.
bool apply_theme(float scale);
/// Only the letters of European scripts are always loaded. Any other is there from the frame after it is noted.
void note_letters(std::string_view text);
/// Its height, in pixels.
[[nodiscard]] float font_size(Font font);
[[nodiscard]] ImFont* font_of(Font font);
/// A length of the 1280 by 720 layout, in the window's pixels.
[[nodiscard]] float scaled(float length);
/// The other way.
[[nodiscard]] float unscaled(float pixels);
[[nodiscard]] inline ImVec2 scaled(float x, float y) { return {scaled(x), scaled(y)}; }

inline ImVec4 vec_of(Tint tint) { return {tint.red, tint.green, tint.blue, tint.alpha}; }
inline ImU32 packed(Tint tint) { return ImGui::ColorConvertFloat4ToU32(vec_of(tint)); }

}  // namespace gabion::render
