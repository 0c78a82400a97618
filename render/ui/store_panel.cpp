// The settings of one stockpile.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "sim/colony/hauling.hpp"

namespace gabion::render {

void show_store(Desk& desk, const Store& store, TilePos tile) {
    constexpr std::array kRanks{"Low", "Usual", "High", "Top"};
    constexpr std::size_t kColumns = 6;
    const Rules& rules = desk.game.rules;
    say(store.crate ? "Crate" : "Stockpile", kText, Face::heading);
    for (std::uint8_t priority = 1; priority <= kTopStore; ++priority) {
        if (priority > 1) ImGui::SameLine();
        if (button(kRanks[priority - 1], 54, store.priority == priority))
            desk.controls.give(desk.frame, order::RankStore{tile, priority});
        tip("Priority", "Goods are hauled to the highest stockpile that takes them and has room.");
    }
    std::vector<Ref<ItemDef>> all;
    for (const ItemDef& def : rules.items.rows) {
        const Ref<ItemDef> item = rules.items.ref(def);
        if (all.size() % kColumns > 0) ImGui::SameLine();
        all.push_back(item);
        if (tile_button(desk.atlas, {def.sprite, {}, store.takes(item) ? "" : "x", store.takes(item)}, {34, 28}))
            desk.controls.give(desk.frame, order::FilterStore{tile, {item}, !store.takes(item)});
        tip(def.name, store.takes(item) ? "Kept here." : "Not kept here.");
    }
    if (button("All", 54)) desk.controls.give(desk.frame, order::FilterStore{tile, all, true});
    ImGui::SameLine();
    if (button("None", 54)) desk.controls.give(desk.frame, order::FilterStore{tile, all, false});
    ImGui::SameLine();
    if (button("Remove", -1)) desk.controls.give(desk.frame, order::RankStore{tile, 0});
}

}  // namespace gabion::render
