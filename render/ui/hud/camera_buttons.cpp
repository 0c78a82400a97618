// Over the minimap: all that the camera's keys do, for the mouse.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {
namespace {

/// 1 for a click, -1 for a right click, and otherwise 0.
float camera_button(const HudContext& hud, const IconButton& tile, std::string_view name, Action action,
                    std::string_view help = {}) {
    const bool is_clicked = icon_button(hud.icons, tile, {24.5F, 24});
    const bool is_right_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    tooltip(fmt::format("{} ({})", name, hud.settings.key_name(action)), help);
    ImGui::SameLine(0, scaled(2));
    return is_clicked ? 1.F : (is_right_clicked ? -1.F : 0.F);
}

}  // namespace

void show_camera_buttons(HudContext& hud) {
    constexpr Radians kTurnStep = 45 * kDegree;
    constexpr Radians kTiltStep = 15 * kDegree;
    const auto perform_if = [&](bool is_asked, Action action) {
        if (is_asked) hud.actions.perform(hud.frame, action);
    };
    Radians turn = -kTurnStep * camera_button(hud, {"icon_turn_left"}, "Turn left", Action::orbit_left);
    perform_if(camera_button(hud, {"icon_north"}, "North up", Action::reset_view,
                             "Puts the camera back at its first angles.") > 0,
               Action::reset_view);
    turn += kTurnStep * camera_button(hud, {"icon_turn_right"}, "Turn right", Action::orbit_right,
                                      "With nobody selected, a right drag turns and tilts too.");
    const Radians tilt = -kTiltStep * camera_button(hud, {"icon_tilt"}, "Tilt", Action::tilt_down,
                                                    "Click to look from lower down, and right click from higher up.");
    if (turn != 0 || tilt != 0) hud.camera.orbit_by(turn, tilt);
    perform_if(camera_button(hud, {.sprite = "icon_plan", .lit = hud.camera.is_plan_view()}, "Plan view",
                             Action::plan_view, "Looks straight down, or back again.") > 0,
               Action::plan_view);
    const float cut = camera_button(
        hud, {.sprite = "icon_cut_away", .lit = hud.panels.cutaway.level != kDepth}, "Cut away", Action::cut_away_down,
        "Click to leave out all that is above a height, and again to go lower. Right click raises it.");
    perform_if(cut != 0, cut > 0 ? Action::cut_away_down : Action::cut_away_up);
    const Tint alarm = hud.fights.under_way().empty() ? kPlain : kDanger;
    perform_if(camera_button(hud, {.sprite = "icon_attack", .tint = alarm}, "Latest fight", Action::latest_fight,
                             "Goes to the last shot.") > 0,
               Action::latest_fight);
    ImGui::NewLine();
}

}  // namespace gabion::render
