// In a sandbox, with nobody selected: whatever can be put down on the map.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kButtonsToARow = 11;
constexpr float kButtonWidth = 64;

template <class Def>
Icon button_picture(const HudContext& hud, Ref<Def> row) {
    return hud.icons.of(row);
}

Icon button_picture(const HudContext& hud, Ref<UnitDef> kind) {
    return hud.icons.portrait(hud.game.rules,
                              outfit_of(hud.icons.looks(), kind, hud.controls.tool().owner, kind.value, "standing"));
}

template <class Def, class Listed, class Make>
void show_buttons_for(HudContext& hud, Listed listed, Make make) {
    constexpr std::int32_t kMostShown = 55;
    Tool& tool = hud.controls.tool();
    for (std::int32_t shown = 0; const Def& def : hud.game.rules.table<Def>().rows) {
        if (!listed(def) || shown == kMostShown) continue;
        if (shown++ % kButtonsToARow > 0) ImGui::SameLine();
        const Ref<Def> row = hud.game.rules.table<Def>().ref(def);
        const std::string name = fmt::format("{}{}", Def::kTable, def.id);
        if (icon_button(hud.icons,
                        {.label = ellipsized(def.name, scaled(kButtonWidth - 2), Font::small),
                         .lit = tool.kind == Tool::Kind::sandbox && tool.sandbox_button == name,
                         .thing = button_picture(hud, row)},
                        {kButtonWidth, 50})) {
            hud.controls.set_tool(Tool::Kind::sandbox);
            tool.sandbox_command = make(row);
            tool.sandbox_button = name;
        }
        if constexpr (requires { def.description; })
            tooltip(def.name, fmt::format("{}\nThen click or drag on the map.", def.description));
        else
            tooltip(def.name, "Then click or drag on the map.");
    }
}

void show_page(HudContext& hud) {
    const auto any = [](const auto& /*def*/) { return true; };
    switch (hud.controls.tool().sandbox_page) {
        case SandboxPage::people:
            return show_buttons_for<UnitDef>(hud, any, [](Ref<UnitDef> kind) { return order::PlaceUnit{kind, {}}; });
        case SandboxPage::vehicles:
            return show_buttons_for<VehicleDef>(
                hud, [](const VehicleDef& def) { return !def.crew.empty(); },
                [](Ref<VehicleDef> kind) { return order::PlaceVehicle{kind, {}}; });
        case SandboxPage::goods:
            return show_buttons_for<ItemDef>(hud, any, [&](Ref<ItemDef> kind) {
                return order::PlaceItem{kind, {}, static_cast<std::uint16_t>(hud.game.rules[kind].load)};
            });
        case SandboxPage::structures:
            return show_buttons_for<StructureDef>(
                hud, [](const StructureDef& def) { return !def.vehicle; },
                [](Ref<StructureDef> kind) { return order::PlaceStructure{kind, {}}; });
        case SandboxPage::shells:
            return show_buttons_for<WeaponDef>(
                hud, [](const WeaponDef& def) { return def.flies() && def.ammo; },
                [](Ref<WeaponDef> kind) { return order::Bombard{kind, {}}; });
    }
}

}  // namespace

void show_sandbox_bar(HudContext& hud) {
    show_page(hud);
    // The tabs come last and the width is fixed, so they stay put from page to page.
    ImGui::Dummy(
        {(scaled(kButtonWidth) + ImGui::GetStyle().ItemSpacing.x) * kButtonsToARow - ImGui::GetStyle().ItemSpacing.x,
         0});
    Tool& tool = hud.controls.tool();
    const bool paints_air =
        tool.kind == Tool::Kind::sandbox &&
        (tool.sandbox_button == "Fog" || tool.sandbox_button == "Water" || tool.sandbox_button == "Fire");
    for (const auto& [page, label] : {std::pair{SandboxPage::people, "People"},
                                      {SandboxPage::vehicles, "Vehicles"},
                                      {SandboxPage::goods, "Goods"},
                                      {SandboxPage::structures, "Structures"},
                                      {SandboxPage::shells, "Shells"}}) {
        if (button(label, 0, tool.sandbox_page == page && !paints_air)) {
            tool.sandbox_page = page;
            if (paints_air) hud.controls.set_tool(Tool::Kind::select);
        }
        ImGui::SameLine();
    }
    for (const auto& [name, act] : {std::pair<std::string_view, Command>{"Fog", order::PlaceFog{}},
                                    {"Water", order::PlaceWater{}},
                                    {"Fire", order::Ignite{}}}) {
        if (button(name, 0, tool.kind == Tool::Kind::sandbox && tool.sandbox_button == name)) {
            hud.controls.set_tool(Tool::Kind::sandbox);
            tool.sandbox_command = act;
            tool.sandbox_button = name;
        }
        ImGui::SameLine();
    }
    ImGui::Checkbox("For the raiders", &tool.for_raiders);
    tool.owner = tool.for_raiders ? kRaiders : hud.frame.side;
}

}  // namespace gabion::render
