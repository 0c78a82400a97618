// The pieces that panels are made of. Text is only ever drawn by them: it is never a format or a widget's id.
#pragma once

#include <string_view>

#include "render/paint/atlas.hpp"
#include "render/ui/theme.hpp"

namespace gabion::render {

/// A fixed window, open while this lives.
class Panel {
public:
    /// `anchor` is a share of both the screen and the panel. `inset` and `size` are in layout units; a size of 0 fits.
    Panel(const char* id, ImVec2 anchor, ImVec2 size, ImVec2 inset = {}, ImGuiWindowFlags flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel() { ImGui::End(); }
};

/// It wraps at the panel's edge.
void say(std::string_view text, Tint tint = kText, Face face = Face::text);
/// On one line, shortened to that width.
void say_cut(std::string_view text, float width, Tint tint = kText, Face face = Face::text);
/// As much of it as fits in so many pixels, with an ellipsis if that is not all.
[[nodiscard]] std::string fitted(std::string_view text, float pixels, Face face);
void draw_text(ImDrawList& list, ImVec2 at, std::string_view text, Tint tint, Face face = Face::small);
[[nodiscard]] float text_width(std::string_view text, Face face = Face::small);
void draw_icon(ImDrawList& list, const Atlas& atlas, std::string_view sprite, ImVec2 middle, float side,
               Tint tint = kPlain);
void icon(const Atlas& atlas, std::string_view sprite, float side);
void gauge(float filled, Tint tint, std::string_view caption, float width = -1);

/// For the widget just drawn.
void tip(std::string_view title, std::string_view detail = {});
/// Each button takes its id from where it lies. A width of 0 fits the label, and a negative one fills the panel.
bool button(std::string_view label, float width = 0, bool lit = false);
/// Starts a row of a form. The field that follows is `width` wide.
void row_label(std::string_view text, float width = 230);
bool text_field(const char* id, std::string& text, std::size_t longest, const char* hint = "", bool hidden = false);

struct Tile {
    std::string_view sprite;
    std::string_view label{};
    /// A key or a count.
    std::string_view corner{};
    bool lit = false;
    Tint tint = kPlain;
};
bool tile_button(const Atlas& atlas, const Tile& tile, ImVec2 size);

}  // namespace gabion::render
