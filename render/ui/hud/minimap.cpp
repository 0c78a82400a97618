#include "render/ui/hud/minimap.hpp"

#include "render/platform/texture_id.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "sim/game/fronts.hpp"
#include "sim/scenario/nights.hpp"

namespace gabion::render {

void Minimap::show(HudContext& hud) {
    constexpr std::size_t kMostMarks = 1500;
    const World& world = hud.game.world;
    const Panel panel("minimap", {1, 1}, {});
    show_camera_buttons(hud);
    const float side = scaled(kRightPanelWidth - 16);
    const float zoom = side / real(std::max(world.bounds().width(), world.bounds().height()));
    ImGui::InvisibleButton("map", {side, std::max(1.F, zoom * real(world.bounds().height()))});
    const ImVec2 origin = ImGui::GetItemRectMin();
    const Point pointed = Point(ImGui::GetMousePos().x - origin.x, ImGui::GetMousePos().y - origin.y) / zoom;
    if (ImGui::IsItemActive()) hud.camera.look_at(pointed);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
        hud.requests.issue(hud.frame,
                           order::Move{hud.selection.squad(hud.frame), on_top(world.bounds().clamp(tile_at(pointed)))});

    const auto place = [&](Point point) { return ImVec2(origin.x + point.x * zoom, origin.y + point.y * zoom); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(origin, ImGui::GetItemRectMax(), true);
    texture_.upload(survey_.update(hud.game), gl::Sampling::smooth);
    list.AddImage(id_of_texture(&texture_), origin, place(corner_of(world.bounds().high + TilePos{1, 1})));
    for (const SalvagePoint& point : world.scenario.points) {
        const ImVec2 at = place(middle_of(point.place));
        if (point.holder != kNobody)
            list.AddCircleFilled(at, scaled(7), packed(tint_of(point.holder.user()).faded(0.8F)));
        list.AddCircle(at, scaled(7), packed(kText), 0, scaled(1.8F));
    }
    for (const Objective& objective : world.script.objectives) {
        if (!objective.is_marked_on_map()) continue;
        const Area& area = world.script[objective.area];
        list.AddRect(place(corner_of(area.low)), place(corner_of(area.high + TilePos{1, 1})),
                     packed(objective.is_optional ? kBlueprint : kFlame), 0, 0, scaled(1.5F));
    }
    const std::size_t thinning = 1 + world.units.size() / kMostMarks;
    for (std::size_t seen = 0; const Unit& unit : world.units) {
        if (hud.frame.shows(unit) && seen++ % thinning == 0)
            draw_icon(list, hud.icons, fmt::format("mark_{}", unit.side.value), place(point_of(unit.at)),
                      scaled(thinning > 1   ? 4
                             : unit.vehicle ? 10
                                            : 6),
                      banner_of(hud.game.rules, unit.side, unit.faction));
    }
    const bool is_under_way = world.scenario.has_dawns && !world.scenario.latest_waves.empty() &&
                              world.scenario.latest_waves.back().night > world.scenario.dawns;
    std::vector<Wave> waves = scenario::next_attack(world.scenario);
    if (is_under_way) {
        std::erase_if(waves, [&](const Wave& wave) { return wave.night != world.scenario.latest_waves.back().night; });
        waves.push_back(world.scenario.latest_waves.back());
    }
    for (const Wave& wave : waves) {
        // A side that a flank may bring it to is marked in outline.
        for (const Edge edge : threatened_edges(hud.game.rules, wave)) {
            const ImVec2 entry = place(middle_of(world.scenario.entries[static_cast<std::size_t>(edge)]));
            const Point out = corner_of(kSides[static_cast<std::size_t>(edge)]) * scaled(7);
            const std::array<ImVec2, 3> corners{{{entry.x - 2 * out.x, entry.y - 2 * out.y},
                                                 {entry.x + out.y, entry.y - out.x},
                                                 {entry.x - out.y, entry.y + out.x}}};
            list.AddTriangle(corners[0], corners[1], corners[2], packed(kDanger), scaled(1.5F));
            if (edge == wave.from) list.AddTriangleFilled(corners[0], corners[1], corners[2], packed(kDanger));
        }
    }
    for (const Outpost& outpost : world.scenario.outposts) {
        if (outpost.has_come) draw_icon(list, hud.icons, "flag", place(middle_of(outpost.site)), scaled(16), kDanger);
    }
    for (const Fights::Fight& fight : hud.fights.under_way())
        draw_icon(list, hud.icons, "icon_attack", place(fight.at),
                  scaled(16 + 4 * std::sin(hud.frame.now().count() * 9)), kDanger);
    for (const Allies::Ping& ping : hud.allies.pings())
        list.AddCircle(place(ping.at), scaled(3 + 12 * std::fmod(ping.age.count(), 1.F)), packed(ping.tint), 0,
                       scaled(2));
    for (const Pixel corner : hud.camera.window_corners()) list.PathLineTo(place(hud.camera.level_point_at(corner)));
    list.PathStroke(packed(kText), ImDrawFlags_Closed);
    list.PopClipRect();
}

}  // namespace gabion::render
