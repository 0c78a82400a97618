// The pieces that panels are made of. Text is only ever drawn by them: it is never a format or a widget's id.
#pragma once

#include <string_view>

#include "render/draw/icons.hpp"
#include "render/ui/widgets/panel.hpp"
#include "render/ui/widgets/theme.hpp"

namespace gabion::render {

/// The text wraps at the panel's edge.
void show_text(std::string_view text, Tint tint = kText, Font font = Font::text);
/// On one line, shortened to that width.
void show_text_line(std::string_view text, float width, Tint tint = kText, Font font = Font::text);
/// As much of the text as fits in so many pixels, with an ellipsis if that is not all.
[[nodiscard]] std::string ellipsized(std::string_view text, float pixels, Font font);
void draw_text(ImDrawList& list, ImVec2 at, std::string_view text, Tint tint, Font font = Font::small);
/// Centred below that pixel, behind every panel.
void draw_map_label(Pixel top, std::string_view text);
[[nodiscard]] float text_width(std::string_view text, Font font = Font::small);
void draw_icon(ImDrawList& list, const Icon& icon, ImVec2 middle, float side, Tint tint = kPlain);
/// All of a texture, as large as fits in a square of that side with its top left at `low`. Returns its size.
ImVec2 draw_picture(ImDrawList& list, const gl::Texture& texture, ImVec2 low, float side, Tint tint = kPlain);
void draw_icon(ImDrawList& list, const Icons& icons, std::string_view sprite, ImVec2 middle, float side,
               Tint tint = kPlain);
void icon(const Icon& icon, float side);
void progress_bar(float filled, Tint tint, std::string_view caption, float width = -1);

/// A thin bar along the foot of the widget just drawn.
void underline_item(float filled, Tint tint);
/// Shown while the cursor is over the widget just drawn.
void tooltip(std::string_view title, std::string_view detail = {});
/// Each button takes its id from where it lies. A width of 0 fits the label, and a negative one fills the panel.
bool button(std::string_view label, float width = 0, bool lit = false);
/// Starts a row of a form. The field that follows is `width` wide.
void row_label(std::string_view text, float width = 230);
bool text_field(const char* id, std::string& text, std::size_t longest, const char* hint = "", bool hidden = false);

/// In bytes.
constexpr std::size_t kLongestPaste = 4000;
/// Empty if the clipboard holds no text.
[[nodiscard]] std::string clipboard_text();
/// For a moment after it is pressed it says that it has copied the text.
void copy_button(std::string_view label, std::string_view text, float width);
/// Draws a row of buttons, and returns which was pressed.
std::optional<std::size_t> choice_buttons(std::span<const std::string> labels, std::optional<std::size_t> lit,
                                          float width = 0);

struct IconButton {
    std::string_view sprite{};
    std::string_view label{};
    /// A key or a count.
    std::string_view corner{};
    bool lit = false;
    Tint tint = kPlain;
    /// A thing's own picture, in place of the sprite.
    Icon thing{};
};
bool icon_button(const Icons& icons, const IconButton& tile, ImVec2 size);

}  // namespace gabion::render
