// The settings of one stockpile.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "sim/colony/hauling.hpp"

namespace gabion::render {

void show_store(HudContext& hud, const Store& store, Place place) {
    constexpr std::array kRanks{"Low", "Usual", "High", "Top"};
    constexpr std::size_t kColumns = 7;
    const Rules& rules = hud.game.rules;
    show_text(store.crate ? "Crate" : "Stockpile", kText, Font::heading);
    for (std::uint8_t priority = 1; priority <= kTopStore; ++priority) {
        if (priority > 1) ImGui::SameLine();
        if (button(kRanks[priority - 1], 54, store.priority == priority))
            hud.requests.issue(hud.frame, order::RankStore{place, priority});
        tooltip("Priority", "Goods are hauled to the highest stockpile that takes them and has room.");
    }
    std::vector<Ref<ItemDef>> all;
    for (const ItemDef& def : rules.items.rows) {
        const Ref<ItemDef> item = rules.items.ref(def);
        if (all.size() % kColumns > 0) ImGui::SameLine();
        all.push_back(item);
        if (icon_button(hud.icons,
                        {.corner = store.takes(item) ? "" : "x", .lit = store.takes(item), .thing = hud.icons.of(item)},
                        {28, 26}))
            hud.requests.issue(hud.frame, order::FilterStore{place, {item}, !store.takes(item)});
        tooltip(def.name, fmt::format("{}\n{}", def.description, store.takes(item) ? "Kept here." : "Not kept here."));
    }
    if (button("All", 54)) hud.requests.issue(hud.frame, order::FilterStore{place, all, true});
    ImGui::SameLine();
    if (button("None", 54)) hud.requests.issue(hud.frame, order::FilterStore{place, all, false});
    ImGui::SameLine();
    if (button("Remove", -1)) hud.requests.issue(hud.frame, order::RankStore{place, 0});
}

}  // namespace gabion::render
