#include "render/ui/menus/settings_page.hpp"

#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::render {
namespace {

void slider(const char* id, std::string_view label, std::int32_t& percent) {
    row_label(label, 190);
    ImGui::SliderInt(id, &percent, 0, 100, "%d%%", ImGuiSliderFlags_AlwaysClamp);
}

void show_network(Settings& settings) {
    row_label("Port", 70);
    ImGui::InputInt("##port", &settings.port, 0);
    settings.port = std::clamp(settings.port, 1, 65535);
    tooltip("Port", "The UDP port on which you host, and the one to forward if you do that by hand.");
    const auto server = [](const char* id, std::string_view label, std::string& address, std::string_view help) {
        ImGui::SameLine();
        show_text(label);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(scaled(185));
        text_field(id, address, Settings::kLongestServer, "None");
        tooltip(label, fmt::format("{} It is contacted only when you play over the internet.", help));
    };
    server("##stun", "STUN", settings.stun_server, "A public server that tells the game your outside address.");
    server("##relay", "Relay", settings.relay, "Anybody's gabion-cli relay. With one, friends need only your invite.");
}

}  // namespace

void SettingsPage::show(Settings& settings) {
    row_label("Window");
    for (const auto& [width, height] : {std::pair{1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}}) {
        if (button(fmt::format("{} × {}", width, height), 0,
                   !settings.full_screen && settings.width == width && settings.height == height)) {
            settings.width = width;
            settings.height = height;
            settings.full_screen = false;
        }
        ImGui::SameLine();
    }
    if (button("Full screen", 0, settings.full_screen)) settings.full_screen = !settings.full_screen;
    row_label("Panels");
    for (std::int32_t scale = Settings::kLeastScale; scale <= 100; scale += 10) {
        if (button(fmt::format("{}%", scale), 0, settings.scale_pct == scale)) settings.scale_pct = scale;
        tooltip("Panels", "Their size, as a share of the largest that fit the window.");
        ImGui::SameLine();
    }
    ImGui::Checkbox("Hints", &settings.hints);
    ImGui::SameLine();
    if (button("Show them all again")) settings.hints_seen.clear();
    row_label("Picture");
    for (const Quality quality : {Quality::low, Quality::high}) {
        if (button(capitalised(name_of(quality)), 60, settings.quality == quality)) settings.quality = quality;
        tooltip("Quality",
                "High has smooth edges, moving shadows and more grass. Low is for a machine with no graphics card.");
        ImGui::SameLine();
    }
    ImGui::Checkbox("Contours", &settings.contours);
    tooltip("Contours", "A faint line on the ground at each metre of height.");
    ImGui::SameLine();
    ImGui::Checkbox("Blasts shake the view", &settings.shake);
    row_label("Frames");
    for (const std::int32_t limit : {30, 60, 120, 144, 0}) {
        if (button(limit > 0 ? fmt::to_string(limit) : "The monitor's", 0, settings.frame_limit == limit))
            settings.frame_limit = limit;
        tooltip("Frames", "The most that are drawn each second. Fewer spare a laptop's battery.");
        ImGui::SameLine();
    }
    ImGui::Checkbox("Scroll at the edges", &settings.edge_scroll);
    slider("##volume", "Volume", settings.volume_pct);
    ImGui::SameLine();
    ImGui::Checkbox("Fetch the host's art", &settings.host_art);
    tooltip("Fetch the host's art",
            "When you join a game with mods, their models and sounds are sent to you, up to 64 MB.");
    slider("##ambience", "Ambience", settings.ambience_pct);
    ImGui::SameLine();
    ImGui::Checkbox("Pause for a casualty", &settings.pause_for_casualty);
    tooltip("Pause for a casualty", "When you play alone, the game stops as one of yours goes down or dies.");
    show_network(settings);
    ImGui::Separator();
    show_keys(settings);
}

void SettingsPage::show_keys(Settings& settings) {
    if (button("Usual keys")) settings.keys = kDefaultKeys;
    ImGui::SameLine();
    show_text(awaited_ ? "Press a key, or click to leave it." : "Click a key to change it, or right click to clear it.",
              awaited_ ? kAccent : kFaintText);
    ImGui::BeginChild("keys");
    for (std::size_t each = 0; each < kActionCount; ++each) {
        const auto action = static_cast<Action>(each);
        const float left = 212 * real(each % 3);
        if (each % 3 > 0) ImGui::SameLine(scaled(left));
        ImGui::AlignTextToFramePadding();
        show_text(capitalised(with_spaces(name_of(action))), settings.key_name(action).empty() ? kDanger : kText,
                  Font::small);
        for (std::size_t place = 0; place < 2; ++place) {
            ImGui::SameLine(scaled(left + 90 + 56 * real(place)));
            if (button(settings.cap_of(settings.keys[each][place]), 53, awaited_ == std::pair(action, place)))
                awaited_ = {action, place};
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) settings.keys[each][place] = {};
        }
    }
    ImGui::EndChild();
}

bool SettingsPage::take_key(const InputEvent& event, Settings& settings) {
    if (const auto* click = std::get_if<input_event::ButtonChange>(&event); click != nullptr && click->down)
        awaited_.reset();
    const auto key = pressed_key(event);
    if (!awaited_ || !key) return false;
    settings.bind(awaited_->first, awaited_->second, kKeyNames[*key]);
    awaited_.reset();
    return true;
}

}  // namespace gabion::render
