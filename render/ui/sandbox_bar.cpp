// In a sandbox, with nobody selected: whatever can be put down on the map.
#include "render/ui/hud.hpp"
#include "render/ui/wording.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kOffersToARow = 11;
constexpr float kOfferWidth = 64;

template <class Def, class Listed, class Make>
void offer_rows(Desk& desk, Listed listed, Make make) {
    constexpr std::int32_t kMostShown = 55;
    Tool& tool = desk.controls.tool();
    for (std::int32_t shown = 0; const Def& def : desk.game.rules.table<Def>().rows) {
        if (!listed(def) || shown == kMostShown) continue;
        if (shown++ % kOffersToARow > 0) ImGui::SameLine();
        std::string sprite = def.sprite;
        if constexpr (std::is_same_v<Def, UnitDef>) sprite = def.hat.empty() ? def.sprite : def.hat;
        const std::string name = cat(Def::kTable, def.id);
        if (tile_button(desk.atlas,
                        {.sprite = sprite,
                         .label = fitted(def.name, scaled(kOfferWidth - 2), Face::small),
                         .lit = tool.kind == Tool::Kind::conjure && tool.conjured_name == name},
                        {kOfferWidth, 44})) {
            desk.controls.take_up(Tool::Kind::conjure);
            tool.conjured = make(desk.game.rules.table<Def>().ref(def));
            tool.conjured_name = name;
        }
        tip(def.name, "Then click on the map.");
    }
}

void show_page(Desk& desk) {
    const auto any = [](const auto& /*def*/) { return true; };
    switch (desk.controls.tool().conjuring_page) {
        case 0: return offer_rows<UnitDef>(desk, any, [](Ref<UnitDef> kind) { return order::PlaceUnit{kind, {}}; });
        case 1:
            return offer_rows<VehicleDef>(
                desk, [](const VehicleDef& def) { return !def.crew.empty(); },
                [](Ref<VehicleDef> kind) {
                    return order::PlaceVehicle{kind, {}};
                });
        case 2:
            return offer_rows<ItemDef>(desk, any, [&](Ref<ItemDef> kind) {
                return order::PlaceItem{kind, {}, static_cast<std::uint16_t>(desk.game.rules[kind].load)};
            });
        case 3:
            return offer_rows<StructureDef>(
                desk, [](const StructureDef& def) { return !def.vehicle; },
                [](Ref<StructureDef> kind) {
                    return order::PlaceStructure{kind, {}};
                });
        default:
            return offer_rows<WeaponDef>(
                desk, [](const WeaponDef& def) { return def.flies() && def.ammo; },
                [](Ref<WeaponDef> kind) {
                    return order::Bombard{kind, {}};
                });
    }
}

}  // namespace

void show_sandbox_bar(Desk& desk) {
    show_page(desk);
    // The tabs come last and the width is fixed, so they stay put from page to page.
    ImGui::Dummy(
        {(scaled(kOfferWidth) + ImGui::GetStyle().ItemSpacing.x) * kOffersToARow - ImGui::GetStyle().ItemSpacing.x, 0});
    constexpr std::array kPages{"People", "Vehicles", "Goods", "Structures", "Shells"};
    Tool& tool = desk.controls.tool();
    for (std::size_t page = 0; page < kPages.size(); ++page) {
        if (button(kPages[page], 0, tool.conjuring_page == page)) tool.conjuring_page = page;
        ImGui::SameLine();
    }
    for (const auto& [name, act] :
         {std::pair<std::string_view, Command>{"Fog", order::PlaceFog{}}, {"Fire", order::Ignite{}}}) {
        if (button(name, 0, tool.kind == Tool::Kind::conjure && tool.conjured_name == name)) {
            desk.controls.take_up(Tool::Kind::conjure);
            std::tie(tool.conjured, tool.conjured_name) = std::pair(act, name);
        }
        ImGui::SameLine();
    }
    ImGui::Checkbox("For the raiders", &tool.for_raiders);
    tool.owner = tool.for_raiders ? kRaiders : desk.frame.side;
}

}  // namespace gabion::render
