// The page of the colony's book that holds the settlers' schedules, and the areas that they keep within.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"

namespace gabion::render {
namespace {

constexpr float kFirstHourAt = 92;
constexpr float kHourWidth = 20;

Tint tint_of_routine(Routine routine) {
    switch (routine) {
        case Routine::anything: break;
        case Routine::work: return kAccent;
        case Routine::leisure: return kHealthy;
        case Routine::sleep: return kBlueprint;
    }
    return kFaintText.faded(0.25F);
}

/// The row shows the first of the squad, and changes them all.
void show_day(HudContext& hud, std::string_view name, const Squad& squad) {
    const Life& life = *hud.game.world.settlement.life_of(squad.front());
    const bool is_dragged = !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    ImGui::AlignTextToFramePadding();
    show_text_line(name, kFirstHourAt - 6);
    for (std::uint8_t hour = 0; hour < kHoursInDay; ++hour) {
        ImGui::SameLine(scaled(kFirstHourAt + kHourWidth * real(hour)));
        ImGui::Dummy(scaled(kHourWidth - 1, 22));
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(tint_of_routine(life.schedule[hour])));
        // A quick drag paints all that it has crossed since the last frame.
        const ImVec2 swept{ImGui::GetIO().MouseDelta.x, 0};
        const ImVec2 low = ImGui::GetItemRectMin();
        const ImVec2 high = ImGui::GetItemRectMax();
        const bool is_painted =
            ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
            ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
            ImGui::IsMouseHoveringRect({low.x + (is_dragged ? std::min(0.F, swept.x) : 0), low.y},
                                       {high.x + (is_dragged ? std::max(0.F, swept.x) : 0), high.y});
        const bool is_fresh = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::GetIO().MouseDelta.x != 0;
        const auto differs = [&](Id<Unit> id) {
            return hud.game.world.settlement.life_of(id)->schedule[hour] != hud.panels.brush;
        };
        if (is_painted && is_fresh && std::ranges::any_of(squad, differs))
            hud.requests.issue(hud.frame, order::Schedule{squad, hour, hour, hud.panels.brush});
    }
    ImGui::SameLine();
    if (button("Area", 52, life.is_confined)) {
        hud.selection.set_units(squad);
        hud.controls.set_tool(Tool::Kind::allow);
        hud.panels.book_page.reset();
    }
    tooltip("Allowed area", "Drag one out on the map. Work and errands keep within it; your own orders need not.");
    ImGui::SameLine();
    const TileRect map = hud.game.world.bounds();
    if (button("Roam", 56)) hud.requests.issue(hud.frame, order::Allow{squad, map.low, map.high});
    tooltip("Roam", "Anywhere on the map.");
}

}  // namespace

void show_routine(HudContext& hud) {
    for (std::size_t each = 0; each < kNamesOf<Routine>.size(); ++each) {
        const auto routine = static_cast<Routine>(each);
        if (button(capitalised(name_of(routine)), 80, routine == hud.panels.brush)) hud.panels.brush = routine;
        underline_item(1, tint_of_routine(routine));
        ImGui::SameLine();
    }
    ImGui::AlignTextToFramePadding();
    show_text("Paint the hours. Left alone, people sleep and play as they need.", kFaintText, Font::small);
    const std::int32_t now = time_of_day(hud.game.world, hud.game.rules).of(std::int64_t{kHoursInDay});
    ImGui::Dummy({1, 1});
    for (std::int32_t hour = 0; hour < std::int32_t{kHoursInDay}; ++hour) {
        ImGui::SameLine(scaled(kFirstHourAt + 2 + kHourWidth * real(hour)));
        show_text(fmt::to_string(hour), hour == now ? kAccent : kFaintText, Font::small);
    }
    Squad everybody;
    for (const Unit& unit : hud.game.world.units) {
        if (unit.side == hud.frame.side && hud.game.world.settlement.life_of(unit.id) != nullptr)
            everybody.push_back(unit.id);
    }
    if (everybody.empty()) return;
    show_day(hud, "Everybody", everybody);
    ImGui::Separator();
    for (const Id<Unit> id : everybody) show_day(hud, people::name_of(hud.game, hud.game.world.units[id]), {id});
}

}  // namespace gabion::render
