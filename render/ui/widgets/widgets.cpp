#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {
namespace {

bool blank_button(ImVec2 size, bool lit) {
    const ImVec2 place = ImGui::GetCursorPos();
    ImGui::PushID(floored(place.y) * 8192 + floored(place.x));
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(lit ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool pressed = ImGui::Button("", size);
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    if (lit)
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(kAccent),
                                            scaled(3));
    return pressed;
}

/// Centres a line across the widget just drawn, and cuts it off at the widget's sides.
void caption_item(std::string_view text, float top, Font font) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    draw_text(
        list,
        {ImGui::GetItemRectMin().x + std::max(1.F, (ImGui::GetItemRectSize().x - text_width(text, font)) / 2), top},
        text, kText, font);
    list.PopClipRect();
}

}  // namespace

void show_text(std::string_view text, Tint tint, Font font) {
    if (text.empty()) {
        // Empty text takes no line of its own, but still ends one that was kept open for it.
        if (ImGui::GetCursorScreenPos().y < ImGui::GetItemRectMax().y) ImGui::NewLine();
        return;
    }
    ImGui::PushFont(font_of(font));
    ImGui::PushStyleColor(ImGuiCol_Text, vec_of(tint));
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

std::string ellipsized(std::string_view text, float pixels, Font font) {
    if (text_width(text, font) <= pixels) return std::string(text);
    std::string cut(text);
    while (!cut.empty() && text_width(cut + "…", font) > pixels) cut = shortened(cut, cut.size() - 1);
    return fmt::format("{}…", trimmed(cut));
}

void show_text_line(std::string_view text, float width, Tint tint, Font font) {
    show_text(ellipsized(text, scaled(width), font), tint, font);
}

void draw_text(ImDrawList& list, ImVec2 at, std::string_view text, Tint tint, Font font) {
    if (!text.empty())
        list.AddText(font_of(font), font_of(font)->FontSize, at, packed(tint), text.data(), text.data() + text.size());
}

float text_width(std::string_view text, Font font) {
    return text.empty()
               ? 0
               : font_of(font)
                     ->CalcTextSizeA(font_of(font)->FontSize, FLT_MAX, 0, text.data(), text.data() + text.size())
                     .x;
}

void draw_icon(ImDrawList& list, const Atlas& atlas, std::string_view sprite, ImVec2 middle, float side, Tint tint) {
    if (sprite.empty()) return;
    const sf::FloatRect texels = atlas[sprite].texels;
    const sf::Vector2f sheet(atlas.texture().getSize());
    const sf::Vector2f half =
        sf::Vector2f(texels.width, texels.height) * (side / 2 / std::max({texels.width, texels.height, 1.F}));
    list.AddImage(const_cast<sf::Texture*>(&atlas.texture()), {middle.x - half.x, middle.y - half.y},
                  {middle.x + half.x, middle.y + half.y}, {texels.left / sheet.x, texels.top / sheet.y},
                  {(texels.left + texels.width) / sheet.x, (texels.top + texels.height) / sheet.y}, packed(tint));
}

void icon(const Atlas& atlas, std::string_view sprite, float side) {
    ImGui::Dummy(scaled(side, side));
    const ImVec2 low = ImGui::GetItemRectMin();
    draw_icon(*ImGui::GetWindowDrawList(), atlas, sprite, {low.x + scaled(side) / 2, low.y + scaled(side) / 2},
              scaled(side));
}

void progress_bar(float filled, Tint tint, std::string_view caption, float width) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, vec_of(tint.lit(0.62F)));
    ImGui::ProgressBar(filled, {scaled(width), scaled(15)}, "");
    ImGui::PopStyleColor();
    caption_item(caption, ImGui::GetItemRectMin().y, Font::small);
}

void tooltip(std::string_view title, std::string_view detail) {
    if (!ImGui::IsItemHovered()) return;
    ImGui::SetNextWindowSize(
        {std::min(scaled(280), std::max(text_width(title, Font::text), text_width(detail)) + scaled(20)), 0});
    // Along the bottom it goes above its panel, and not over the next button.
    if (ImGui::GetItemRectMin().y > ImGui::GetIO().DisplaySize.y * 0.75F &&
        ImGui::GetItemRectMin().x < ImGui::GetIO().DisplaySize.x - scaled(280))
        ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x,
                                 std::max(ImGui::GetWindowPos().y - scaled(4), ImGui::GetItemRectMin().y - scaled(60))},
                                ImGuiCond_Always, {0, 1});
    ImGui::BeginTooltip();
    show_text(title, kAccent);
    show_text(detail, kText, Font::small);
    ImGui::EndTooltip();
}

bool button(std::string_view label, float width, bool lit) {
    const bool pressed = blank_button(
        {width == 0 ? text_width(label, Font::text) + scaled(16) : scaled(width), ImGui::GetFrameHeight()}, lit);
    caption_item(label, ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y, Font::text);
    return pressed;
}

void row_label(std::string_view text, float width) {
    ImGui::AlignTextToFramePadding();
    show_text(text);
    ImGui::SameLine(ImGui::GetCursorStartPos().x + scaled(84));
    ImGui::SetNextItemWidth(scaled(width));
}

bool text_field(const char* id, std::string& text, std::size_t longest, const char* hint, bool hidden) {
    text.resize(longest + 1);
    const bool entered =
        ImGui::InputTextWithHint(id, hint, text.data(), text.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | (hidden ? ImGuiInputTextFlags_Password : 0));
    text.resize(text.find('\0'));
    return entered;
}

bool icon_button(const Atlas& atlas, const IconButton& tile, ImVec2 size) {
    size = scaled(size.x, size.y);
    const bool pressed = blank_button(size, tile.lit);
    const ImVec2 low = ImGui::GetItemRectMin();
    const float room = size.y - (tile.label.empty() ? 0 : scaled(13));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Things are drawn to be seen on grass, and need a little light behind them here.
    if (!tile.sprite.empty() && !tile.sprite.starts_with("icon_") && !tile.sprite.starts_with("mark_"))
        draw_icon(list, atlas, "soft", {low.x + size.x / 2, low.y + room / 2}, room * 1.5F, kText.faded(0.6F));
    draw_icon(list, atlas, tile.sprite, {low.x + size.x / 2, low.y + room / 2}, room - scaled(7), tile.tint);
    draw_text(list, {low.x + scaled(3), low.y}, tile.corner, kAccent);
    caption_item(tile.label, low.y + size.y - scaled(16), Font::small);
    return pressed;
}

}  // namespace gabion::render
