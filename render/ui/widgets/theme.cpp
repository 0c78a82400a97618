#include "render/ui/widgets/theme.hpp"

#include <set>

#include <utf8cpp/utf8.h>

#include "sim/core/text.hpp"

namespace gabion::render {
namespace {

constexpr float kTextPixels = 16;

struct FontSpec {
    Font font;
    const char* file;
    float pixels;
    bool every_alphabet;
};

/// ImGui holds the fonts in this order, and the first is its default.
constexpr auto kFonts = std::to_array<FontSpec>({
    {Font::text, "Cabin-Medium.otf", kTextPixels, true},
    {Font::small, "Cabin-Medium.otf", 14, true},
    {Font::heading, "Vollkorn-SemiBold.ttf", 24, true},
    {Font::title, "Vollkorn-SemiBold.ttf", 84, false},
});

/// From first to last of each: Latin with its accents, Greek, Cyrillic, punctuation and currency signs.
constexpr std::array<ImWchar, 10> kAlphabets{0x20, 0x24f, 0x370, 0x4ff, 0x1e00, 0x1eff, 0x2010, 0x203a, 0x20a0, 0x20bf};

/// ImGui has one context, and so there is one of these.
struct LoadedTheme {
    std::filesystem::path font_folder;
    float scale = 0;
    std::set<ImWchar> more_letters;
    bool has_new_letters = false;
    /// ImGui keeps a pointer to them.
    std::vector<ImWchar> ranges;
};

LoadedTheme& loaded_theme() {
    static LoadedTheme theme;
    return theme;
}

void add_font(const FontSpec& spec) {
    const LoadedTheme& theme = loaded_theme();
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = font_size(spec.font);
    config.OversampleH = 2;
    config.GlyphRanges = spec.every_alphabet ? theme.ranges.data() : fonts.GetGlyphRangesDefault();
    // Each gives the letters that those before it lack. The last has Chinese, Japanese and Korean.
    std::vector<const char*> files{spec.file, "DejaVuSans.ttf"};
    if (spec.every_alphabet && !theme.more_letters.empty()) files.push_back("DroidSansFallback.ttf");
    for (const char* file : files) {
        const std::filesystem::path path = theme.font_folder / file;
        std::error_code error;
        if (std::filesystem::file_size(path, error) == 0 || error) continue;
        if (fonts.AddFontFromFileTTF(path.string().c_str(), config.SizePixels, &config) != nullptr)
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
                    ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
}

}  // namespace

void set_font_folder(const std::filesystem::path& folder) { loaded_theme().font_folder = folder; }

void note_letters(std::string_view text) {
    // Past this the letters noted so far are forgotten, so that chat cannot grow the fonts' texture without end.
    constexpr std::size_t kMostLetters = 4000;
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) return;
    LoadedTheme& theme = loaded_theme();
    for (const char32_t letter : utf8::utf8to32(printable(text))) {
        bool is_always_loaded = false;
        for (std::size_t range = 0; range < kAlphabets.size(); range += 2)
            is_always_loaded = is_always_loaded || (letter >= kAlphabets[range] && letter <= kAlphabets[range + 1]);
        if (is_always_loaded || letter > UINT16_MAX || theme.more_letters.contains(static_cast<ImWchar>(letter)))
            continue;
        if (theme.more_letters.size() == kMostLetters) theme.more_letters.clear();
        theme.more_letters.insert(static_cast<ImWchar>(letter));
        theme.has_new_letters = true;
    }
}

float font_size(Font font) {
    return std::round(std::ranges::find(kFonts, font, &FontSpec::font)->pixels * loaded_theme().scale);
}

bool apply_theme(float scale) {
    LoadedTheme& theme = loaded_theme();
    const bool has_new_letters = std::exchange(theme.has_new_letters, false);
    if (std::exchange(theme.scale, scale) == scale && !has_new_letters && !ImGui::GetIO().Fonts->Fonts.empty())
        return false;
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
    theme.ranges.assign(kAlphabets.begin(), kAlphabets.end());
    for (const ImWchar letter : theme.more_letters) theme.ranges.insert(theme.ranges.end(), {letter, letter});
    theme.ranges.push_back(0);
    for (const FontSpec& spec : kFonts) add_font(spec);
    return true;
}

ImFont* font_of(Font font) {
    const auto* spec =
        std::find_if(kFonts.begin(), kFonts.end(), [&](const FontSpec& each) { return each.font == font; });
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(spec - kFonts.begin())];
}

float unscaled(float pixels) { return pixels * kTextPixels / font_size(Font::text); }

float scaled(float length) { return std::round(length * font_size(Font::text) / kTextPixels); }

}  // namespace gabion::render
