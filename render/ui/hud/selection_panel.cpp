// Bottom left: who is selected, and what lies under the cursor.
#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/players_panel.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "sim/colony/hauling.hpp"

namespace gabion::render {

void show_selection(HudContext& hud) {
    const Squad& selection = hud.selection.units();
    const bool pointing = hud.controls.is_pointing();
    const auto chosen = hud.selection.chosen_place();
    const Store* store = selection.empty() && chosen ? colony::store_at(hud.game, hud.frame.side, *chosen) : nullptr;
    const Vehicle* vehicle = hud.selection.chosen_vehicle(hud.frame);
    const Structure* device = hud.selection.chosen_device(hud.frame);
    const bool has_choice = !selection.empty() || store != nullptr || vehicle != nullptr || device != nullptr;
    if (!has_choice && !pointing) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(344)});
    const Panel panel("selection", {0, 1}, {kLeftPanelWidth, 0});
    // The tile goes on top, so that the selection stays still while the cursor moves.
    if (pointing) show_place(hud, hud.controls.hovered_place(hud.frame));
    if (pointing && has_choice) ImGui::Separator();
    if (device != nullptr) return show_device(hud, *device);
    if (vehicle != nullptr) return show_vehicle(hud, *vehicle);
    if (store != nullptr) show_store(hud, *store, *chosen);
    if (selection.size() == 1) show_person(hud, hud.game.world.units[selection.front()]);
    if (selection.size() > 1) show_text(fmt::format("{} selected", selection.size()), kText, Font::heading);
    if (hud.frame.has_allies()) show_claims(hud);
}

}  // namespace gabion::render
