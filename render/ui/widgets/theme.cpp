#include "render/ui/widgets/theme.hpp"

#include "render/platform/fonts.hpp"

namespace gabion::render {
namespace {

constexpr float kTextPixels = 16;

struct FontSpec {
    Font font;
    /// A fontconfig pattern.
    const char* pattern;
    float pixels;
    bool every_alphabet;
};

/// ImGui holds the fonts in this order, and the first is its default.
constexpr auto kFonts = std::to_array<FontSpec>({
    {Font::text, "Cabin,sans:medium", kTextPixels, true},
    {Font::small, "Cabin,sans:medium", 14, true},
    {Font::heading, "Vollkorn,serif:semibold", 24, true},
    {Font::title, "Vollkorn,serif:semibold", 84, false},
});

void add_font(const std::string& wanted, float pixels, bool every_alphabet) {
    // Latin with its accents, Greek, Cyrillic, and dashes and quotation marks.
    static constexpr std::array<ImWchar, 9> kAlphabets{0x20, 0x24f, 0x370, 0x4ff, 0x1e00, 0x1eff, 0x2010, 0x2027, 0};
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.OversampleH = 2;
    config.GlyphRanges = every_alphabet ? kAlphabets.data() : fonts.GetGlyphRangesDefault();
    for (const std::string& file : {font_file(wanted), font_file("DejaVu Sans,sans")}) {
        if (!file.empty() && fonts.AddFontFromFileTTF(file.c_str(), config.SizePixels, &config) != nullptr)
            config.MergeMode = true;
    }
    if (!config.MergeMode) fonts.AddFontDefault(&config);
}

void set_colours(ImGuiStyle& style) {
    const Tint raised = Tint::of(0x3a3428);
    const auto paint = [&](Tint tint, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = vec_of(tint);
    };
    paint(kText, {ImGuiCol_Text});
    paint(kFaintText, {ImGuiCol_TextDisabled});
    paint(kPanel.faded(0.95F), {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
    paint(Tint::of(0x5c4f37), {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(raised, {ImGuiCol_Button});
    paint(raised.lit(1.4F), {ImGuiCol_FrameBg, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    paint(raised.lit(1.7F), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(kAccent.lit(0.55F), {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
                    ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive, ImGuiCol_NavHighlight});
}

}  // namespace

void apply_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {8, 6};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {5, 4};
    style.WindowRounding = style.PopupRounding = 4;
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowMinSize = {8, 8};
    style.ScrollbarSize = 9;
    style.ScaleAllSizes(scale);
    set_colours(style);

    ImGui::GetIO().Fonts->Clear();
    for (const FontSpec& spec : kFonts) add_font(spec.pattern, spec.pixels * scale, spec.every_alphabet);
}

ImFont* font_of(Font font) {
    const auto* spec =
        std::find_if(kFonts.begin(), kFonts.end(), [&](const FontSpec& each) { return each.font == font; });
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(spec - kFonts.begin())];
}

float unscaled(float pixels) { return pixels * kTextPixels / font_of(Font::text)->FontSize; }

float scaled(float length) { return std::round(length * font_of(Font::text)->FontSize / kTextPixels); }

}  // namespace gabion::render
