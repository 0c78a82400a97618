#include "render/ui/widgets/widgets.hpp"

#include "render/platform/texture_id.hpp"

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

/// Centres a line across the widget just drawn, shortened to fit.
void caption_item(std::string_view text, float top, Font font) {
    const float room = ImGui::GetItemRectSize().x;
    const std::string shown = ellipsized(text, room, font);
    draw_text(*ImGui::GetWindowDrawList(), {ImGui::GetItemRectMin().x + (room - text_width(shown, font)) / 2, top},
              shown, kText, font);
}

}  // namespace

void show_text(std::string_view text, Tint tint, Font font) {
    if (text.empty()) {
        // Empty text takes no line of its own, but still ends one that was kept open for it.
        if (ImGui::GetCursorScreenPos().y < ImGui::GetItemRectMax().y) ImGui::NewLine();
        return;
    }
    note_letters(text);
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
    note_letters(text);
    if (!text.empty())
        list.AddText(font_of(font), font_size(font), at, packed(tint), text.data(), text.data() + text.size());
}

void draw_map_label(Pixel top, std::string_view text) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const Pixel at = glm::round(top) - Pixel(text_width(text) / 2, 0);
    draw_text(list, {at.x + 1, at.y + 1}, text, kInk);
    draw_text(list, {at.x, at.y}, text, kText);
}

float text_width(std::string_view text, Font font) {
    return text.empty()
               ? 0
               : font_of(font)->CalcTextSizeA(font_size(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void draw_icon(ImDrawList& list, const Icon& icon, ImVec2 middle, float side, Tint tint) {
    if (icon.texture == nullptr) return;
    const glm::vec2 half = icon.shape * (side / 2);
    list.AddImage(id_of_texture(icon.texture), {middle.x - half.x, middle.y - half.y},
                  {middle.x + half.x, middle.y + half.y}, {icon.uv.low.x, icon.uv.low.y},
                  {icon.uv.high.x, icon.uv.high.y}, packed(tint));
}

ImVec2 draw_picture(ImDrawList& list, const gl::Texture& texture, ImVec2 low, float side, Tint tint) {
    const glm::vec2 texels(texture.size());
    const glm::vec2 shape = texels / std::max(texels.x, texels.y);
    const ImVec2 size{shape.x * side, shape.y * side};
    draw_icon(list, {&texture, {{0, 0}, {1, 1}}, shape}, {low.x + size.x / 2, low.y + size.y / 2}, side, tint);
    return size;
}

void draw_icon(ImDrawList& list, const Icons& icons, std::string_view sprite, ImVec2 middle, float side, Tint tint) {
    draw_icon(list, icons.named(sprite), middle, side, tint);
}

void icon(const Icon& icon, float side) {
    ImGui::Dummy(scaled(side, side));
    const ImVec2 low = ImGui::GetItemRectMin();
    draw_icon(*ImGui::GetWindowDrawList(), icon, {low.x + scaled(side) / 2, low.y + scaled(side) / 2}, scaled(side));
}

void progress_bar(float filled, Tint tint, std::string_view caption, float width) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, vec_of(tint.lit(0.62F)));
    ImGui::ProgressBar(filled, {scaled(width), scaled(15)}, "");
    ImGui::PopStyleColor();
    caption_item(caption, ImGui::GetItemRectMin().y, Font::small);
}

void underline_item(float filled, Tint tint) {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float end = blend(low.x + scaled(2), high.x - scaled(2), std::clamp(filled, 0.F, 1.F));
    ImGui::GetWindowDrawList()->AddRectFilled({low.x + scaled(2), high.y - scaled(4)}, {end, high.y - scaled(1)},
                                              packed(tint));
}

void tooltip(std::string_view title, std::string_view detail) {
    if (!ImGui::IsItemHovered()) return;
    const float width = std::min(scaled(280), std::max(text_width(title, Font::text), text_width(detail)) + scaled(20));
    ImGui::SetNextWindowSize({width, 0});
    // Along the bottom it goes above its panel, and not over the next button.
    const ImVec2 item = ImGui::GetItemRectMin();
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    if (item.y > display.y * 0.6F)
        ImGui::SetNextWindowPos({std::min(item.x, display.x - width - scaled(4)),
                                 std::max(ImGui::GetWindowPos().y - scaled(4), item.y - scaled(60))},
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
    if (!hidden) note_letters(text);
    text.resize(longest + 1);
    const bool entered =
        ImGui::InputTextWithHint(id, hint, text.data(), text.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | (hidden ? ImGuiInputTextFlags_Password : 0));
    text.resize(text.find('\0'));
    return entered;
}

std::string clipboard_text() {
    const char* text = ImGui::GetClipboardText();
    std::string line = shortened(text != nullptr ? text : "", kLongestPaste);
    std::replace_if(
        line.begin(), line.end(), [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
    return printable(line);
}

void copy_button(std::string_view label, std::string_view text, float width) {
    constexpr float kSecondsShown = 2;
    float& copied_at = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("copied"), -kSecondsShown);
    const auto now = static_cast<float>(ImGui::GetTime());
    if (!button(now - copied_at < kSecondsShown ? "Copied" : label, width, true)) return;
    ImGui::SetClipboardText(std::string(text).c_str());
    copied_at = now;
}

std::optional<std::size_t> choice_buttons(std::span<const std::string> labels, std::optional<std::size_t> lit,
                                          float width) {
    std::optional<std::size_t> pressed;
    const float left = ImGui::GetCursorPosX();
    for (std::size_t each = 0; each < labels.size(); ++each) {
        const float needed = width > 0 ? scaled(width) : text_width(labels[each], Font::text) + scaled(16);
        if (each > 0) ImGui::SameLine();
        if (each > 0 && needed > ImGui::GetContentRegionAvail().x) {
            ImGui::NewLine();
            ImGui::SetCursorPosX(left);
        }
        if (button(labels[each], width, each == lit)) pressed = each;
    }
    return pressed;
}

bool icon_button(const Icons& icons, const IconButton& tile, ImVec2 size) {
    size = scaled(size.x, size.y);
    const bool pressed = blank_button(size, tile.lit);
    const ImVec2 low = ImGui::GetItemRectMin();
    const float room = size.y - (tile.label.empty() ? 0 : scaled(13));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 middle{low.x + size.x / 2, low.y + room / 2};
    if (tile.thing.texture != nullptr) {
        // Things are coloured to be seen on grass, and need a little light behind them here.
        draw_icon(list, icons, "soft", middle, room * 1.5F, kText.faded(0.45F));
        draw_icon(list, tile.thing, middle, std::min(room, size.x) - scaled(2));
    }
    draw_icon(list, icons, tile.sprite, middle, std::min(room, size.x) - scaled(7), tile.tint);
    draw_text(list, {low.x + scaled(3), low.y}, tile.corner, kAccent);
    caption_item(tile.label, low.y + size.y - scaled(16), Font::small);
    return pressed;
}

}  // namespace gabion::render
