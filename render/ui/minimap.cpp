#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"

namespace gabion::render {

void show_minimap(Desk& desk, Ground& ground) {
    const World& world = desk.game.world;
    const Panel panel("minimap", {1, 1}, {});
    const float side = scaled(kRightPanelWidth - 16);
    const float zoom = side / real(std::max(world.bounds().width(), world.bounds().height()));
    ImGui::InvisibleButton("map", {side, std::max(1.F, zoom * real(world.bounds().height()))});
    const ImVec2 origin = ImGui::GetItemRectMin();
    if (ImGui::IsItemActive())
        desk.camera.look_at(Point(ImGui::GetMousePos().x - origin.x, ImGui::GetMousePos().y - origin.y) / zoom);
    const auto place = [&](Point point) { return ImVec2(origin.x + point.x * zoom, origin.y + point.y * zoom); };

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(origin, ImGui::GetItemRectMax(), true);
    for (Ground::Baked* baked : ground.overview(desk.game)) {
        const TileRect area = baked->patch.tiles();
        list.AddImage(&baked->texture, place(corner_of(area.low)), place(corner_of(area.high + TilePos{1, 1})));
    }
    constexpr std::size_t kMostStructures = 6000;
    for (const Structure& piece : world.structures) {
        const StructureDef& def = desk.game.rules[piece.kind];
        if (piece.side == kRaiders && world.structures.size() > kMostStructures) continue;
        list.AddRectFilled(
            place(corner_of(piece.tile)), place(corner_of(piece.tile + TilePos{1, 1})),
            packed(def.plant ? Tint::of(0x3f5a34) : Tint::of(desk.game.rules[def.material].colour.rgb).lit(1.3F)));
    }
    for (const SalvagePoint& point : world.scenario.points)
        draw_icon(list, desk.atlas, "flag", place(middle_of(point.tile)), scaled(12),
                  point.holder == kRaiders ? kText : tint_of(point.holder));
    for (const Unit& unit : world.units) {
        if (desk.frame.shows(unit))
            draw_icon(list, desk.atlas, cat("mark_", unit.side.value), place(point_of(unit.at)), scaled(6),
                      tint_of(unit.side).lit(1.25F));
    }
    for (const Allies::Ping& ping : desk.allies.pings())
        list.AddCircle(place(ping.at), scaled(3 + 12 * std::fmod(ping.age.count(), 1.F)), packed(ping.tint), 0,
                       scaled(2));
    const TileRect in_sight = desk.camera.tiles();
    list.AddRect(place(corner_of(in_sight.low)), place(corner_of(in_sight.high)), packed(kText));
    list.PopClipRect();
}

}  // namespace gabion::render
