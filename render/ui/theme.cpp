#include "render/ui/theme.hpp"

#include <fontconfig/fontconfig.h>

namespace gabion::render {
namespace {

constexpr float kTextPixels = 16;

/// The file of the installed font that comes nearest, or nothing if there are no fonts at all.
std::string font_file(const std::string& wanted) {
    FcPattern* pattern = FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str()));
    FcConfigSubstitute(nullptr, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    std::string path;
    if (FcPattern* match = FcFontMatch(nullptr, pattern, &result)) {
        FcChar8* file = nullptr;
        if (FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch) path = reinterpret_cast<const char*>(file);
        FcPatternDestroy(match);
    }
    FcPatternDestroy(pattern);
    return path.ends_with(".ttf") || path.ends_with(".otf") ? path : "";
}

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
    paint(raised, {ImGuiCol_Button, ImGuiCol_FrameBg});
    paint(raised.lit(1.4F),
          {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive});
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
    add_font("Cabin,sans:medium", kTextPixels * scale, true);
    add_font("Cabin,sans:medium", 14 * scale, true);
    add_font("Vollkorn,serif:semibold", 24 * scale, true);
    add_font("Vollkorn,serif:semibold", 84 * scale, false);
}

ImFont* font_of(Face face) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; }

float scaled(float length) { return std::round(length * font_of(Face::text)->FontSize / kTextPixels); }

}  // namespace gabion::render
