// The colony's book: who does what, what is made, and who carries what.
#include <ranges>

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/bills.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/core/lists.hpp"
#include "sim/describe/shots.hpp"
#include "sim/describe/work.hpp"
#include "sim/game/research.hpp"
#include "sim/people/character.hpp"

namespace gabion::render {
namespace {

constexpr float kNameWidth = 100;
constexpr float kCellWidth = 46;
const ImVec2 kBookSize{740, 470};

constexpr float kNarrowCellWidth = 42;

void next_cell(std::size_t column, float width = kCellWidth) {
    ImGui::SameLine(scaled(kNameWidth + (width + 2) * real(column)));
}

template <class Row>
void for_each_colonist(const HudContext& hud, Row row) {
    for (const Unit& unit : hud.game.world.units) {
        if (unit.side != hud.frame.side || !hud.game.rules[unit.kind].works) continue;
        ImGui::AlignTextToFramePadding();
        show_text(people::name_of(hud.game, unit));
        row(unit);
    }
}

void show_work(HudContext& hud) {
    show_text(
        "1 is done first and 4 last, then from left to right. Click to raise, right click to lower. The bar is his "
        "skill.",
        kFaintText, Font::small);
    // The trades from hunting on are a settlement's.
    const bool has_all = hud.game.world.settlement.has_any();
    const std::size_t trades = has_all ? kWorkCategoryCount : static_cast<std::size_t>(WorkCategory::hunt);
    const float width = has_all ? kNarrowCellWidth : kCellWidth;
    ImGui::Dummy({1, 1});
    for (std::size_t category = 0; category < trades; ++category) {
        next_cell(category, width);
        show_text(capitalised(kNamesOf<WorkCategory>[category]), kAccent, Font::small);
    }
    for_each_colonist(hud, [&](const Unit& unit) {
        for (std::size_t column = 0; column < trades; ++column) {
            const auto category = static_cast<WorkCategory>(column);
            const std::int32_t now = unit.priorities[column];
            next_cell(column, width);
            std::int32_t wanted = button(now == 0 ? (has_all ? "no" : "never") : fmt::to_string(now), width, now == 1)
                                      ? now + kLastPriority
                                      : now;
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ++wanted;
            underline_item(real(people::level_of(unit, skill_for(category))) / real(kTopLevel), kHealthy);
            tooltip(capitalised(name_of(category)),
                    fmt::format("{} has {} {}.", people::name_of(hud.game, unit), name_of(skill_for(category)),
                                people::level_of(unit, skill_for(category))));
            if (wanted != now)
                hud.requests.issue(
                    hud.frame,
                    order::Prioritise{{unit.id}, category, static_cast<std::uint8_t>(wanted % (kLastPriority + 1))});
        }
    });
}

void cell_at(float at, std::string_view text, Tint tint = kText, Font font = Font::text) {
    if (text.empty()) return;
    ImGui::SameLine(scaled(at));
    ImGui::AlignTextToFramePadding();
    show_text(text, tint, font);
}

/// A count between a button that lowers it and one that raises it. Returns the count asked for, if one was pressed.
std::optional<std::uint16_t> stepper(const HudContext& hud, float at, float width, std::int32_t count,
                                     std::string_view text) {
    const std::int32_t step = hud.controls.input().modifiers().shift ? 5 : 1;
    ImGui::SameLine(scaled(at));
    const bool lowers = button("-", 24);
    cell_at(at + 29, text, count > 0 ? kText : kFaintText);
    ImGui::SameLine(scaled(at + 29 + width));
    const bool raises = button("+", 24);
    if (!lowers && !raises) return std::nullopt;
    return static_cast<std::uint16_t>(std::clamp(count + (raises ? step : -step), 0, 9999));
}

void show_bills(HudContext& hud) {
    const Rules& rules = hud.game.rules;
    const std::vector<std::int64_t> stock = colony::count_stock(hud.game, hud.frame.side);
    const colony::Demand demand(hud.game, hud.frame.side, stock);
    show_text("Kit that you choose is made without an order here. Hold Shift to change a number by five.", kFaintText,
              Font::small);
    ImGui::Dummy({1, 1});
    for (const auto& [at, title] : {std::pair{150.F, "Keep in stock"}, {278.F, "Make once"}, {368.F, "Priority"}})
        cell_at(at, title, kAccent, Font::small);
    for (const RecipeDef& recipe : rules.recipes.rows) {
        if (!is_available(hud.game, recipe.availability)) continue;
        const Bill bill = colony::bill_for(hud.game, hud.frame.side, rules.recipes.ref(recipe));
        icon(hud.icons.of(recipe.output.kind), 20);
        cell_at(36, recipe.name);
        if (const auto keep =
                stepper(hud, 150, 62, bill.keep, fmt::format("{} of {}", stock[recipe.output.kind.value], bill.keep)))
            hud.requests.issue(hud.frame, order::Keep{bill.recipe, *keep});
        if (const auto make = stepper(hud, 278, 24, bill.make, fmt::to_string(bill.make)))
            hud.requests.issue(hud.frame, order::Make{bill.recipe, *make});
        ImGui::SameLine(scaled(368));
        std::int32_t change = button(fmt::to_string(bill.priority), 36, bill.priority == 1) ? kLastPriority - 1 : 0;
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) change = 1;
        tooltip("Priority", "1 is made first and 4 last. Click to raise, right click to lower.");
        if (change != 0)
            hud.requests.issue(hud.frame,
                               order::RankBill{bill.recipe, static_cast<std::uint8_t>(
                                                                (bill.priority - 1 + change) % kLastPriority + 1)});
        cell_at(414,
                fmt::format("{} from {}, {} s", recipe.output.count,
                            recipe.inputs.empty() ? "the ground" : amounts_text(rules, recipe.inputs),
                            recipe.work / kSecond),
                kFaintText, Font::small);
        const std::string stall = describe::bill_stall(hud.game, hud.frame.side, recipe, demand);
        const std::int64_t wanted = demand.shortfall(recipe);
        cell_at(622, stall.empty() && wanted > 0 ? fmt::format("{} to make", wanted) : stall,
                stall.empty() ? kText : kDanger, Font::small);
    }
}

/// Every gun, as it would do in one colonist's hands.
void compare_guns(const HudContext& hud, const Unit& unit) {
    const Rules& rules = hud.game.rules;
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    show_text(
        fmt::format("For {}, shooting {}", people::name_of(hud.game, unit), people::level_of(unit, Skill::shooting)),
        kAccent, Font::small);
    const auto show_row = [](const std::array<std::string, 6>& cells, Tint tint) {
        for (float at = 170; const std::string& text : cells) {
            ImGui::SameLine(scaled(std::exchange(at, at + 84)));
            show_text(text, tint, Font::small);
        }
    };
    show_row({"Range", "Damage", "Shots a minute", "Hits at " + length_text(describe::kNearComparison),
              "Hits at " + length_text(describe::kFarComparison), "Rounds, a packet"},
             kAccent);
    const auto chance_text = [](std::optional<Fixed> chance) {
        return chance ? fmt::format("{}%", std::lround(real(*chance) * 100)) : "-";
    };
    for (const WeaponDef& def : rules.weapons.rows) {
        if (!def.item) continue;
        const describe::WeaponFigures figures = describe::figures_of(hud.game, unit, rules.weapons.ref(def));
        const Tint tint = colony::is_equipped_with(rules, unit, def.item) ? kText : kFaintText;
        show_text(def.name, tint, Font::small);
        show_row(
            {length_text(def.range),
             def.pellets > 1 ? fmt::format("{} × {}", def.pellets, def.damage.value) : fmt::to_string(def.damage.value),
             fmt::to_string(figures.shots_a_minute), chance_text(figures.near_chance), chance_text(figures.far_chance),
             def.rounds > 0 ? fmt::format("{}, {}", def.rounds, def.rounds_each) : "-"},
            tint);
    }
}

/// False if it has recipes, and none of them can be used yet.
bool can_be_had(const Game& game, Ref<ItemDef> item) {
    auto recipes =
        game.rules.recipes.rows | std::views::filter([&](const RecipeDef& each) { return each.output.kind == item; });
    return recipes.empty() ||
           std::ranges::any_of(recipes, [&](const RecipeDef& each) { return is_available(game, each.availability); });
}

bool is_anybodys_choice(const HudContext& hud, Ref<ItemDef> item) {
    return count_where(hud.game.world.units, [&](const Unit& unit) {
               return unit.side == hud.frame.side && std::ranges::count(unit.kit, item) > 0;
           }) > 0;
}

void show_kits(HudContext& hud) {
    const Rules& rules = hud.game.rules;
    const std::vector<std::int64_t> stock = colony::count_stock(hud.game, hud.frame.side);
    std::vector<Ref<ItemDef>> items;
    for (const ItemDef& def : rules.items.rows) {
        const Ref<ItemDef> item = rules.items.ref(def);
        if (colony::is_kit(rules, item) &&
            (stock[item.value] > 0 || can_be_had(hud.game, item) || is_anybodys_choice(hud, item)))
            items.push_back(item);
    }
    show_text("Choose one gun, and any armour and grenades. What is lacking (!) is made, and the undrafted fetch it.",
              kFaintText, Font::small);
    const float room = kBookSize.x - kNameWidth - kCellWidth;
    const float width = std::clamp(room / real(items.size() + 1), kCellWidth, 2 * kCellWidth);
    ImGui::Dummy({1, 1});
    for (std::size_t column = 0; column < items.size(); ++column) {
        next_cell(column, width);
        show_text(ellipsized(rules[items[column]].name, scaled(width), Font::small), kText, Font::small);
    }
    ImGui::Dummy({1, 1});
    for (std::size_t column = 0; column < items.size(); ++column) {
        next_cell(column, width);
        show_text(fmt::format("{} spare", stock[items[column].value]),
                  stock[items[column].value] > 0 ? kAccent : kFaintText, Font::small);
    }
    for_each_colonist(hud, [&](const Unit& unit) {
        for (std::size_t column = 0; column < items.size(); ++column) {
            const Ref<ItemDef> item = items[column];
            const bool chosen = std::find(unit.kit.begin(), unit.kit.end(), item) != unit.kit.end();
            next_cell(column, width);
            const bool awaited = chosen && !colony::is_equipped_with(rules, unit, item);
            if (icon_button(hud.icons, {.corner = awaited ? "!" : "", .lit = chosen, .thing = hud.icons.of(item)},
                            {width, 32}))
                hud.requests.issue(hud.frame, order::Equip{{unit.id}, item, !chosen});
            if (ImGui::IsItemHovered()) hud.panels.compared = unit.id;
            const Ref<WeaponDef> weapon = colony::weapon_of(rules, item);
            tooltip(rules[item].name, weapon ? fmt::format("Reaches {}. Damage {}.", length_text(rules[weapon].range),
                                                           rules[weapon].damage.value * rules[weapon].pellets)
                                             : fmt::format("Takes {} off {}% of rifle hits.", rules[item].absorbs.value,
                                                           std::lround(real(rules[item].covers) * 100)));
        }
        if (!hud.game.world.units.holds(hud.panels.compared)) hud.panels.compared = unit.id;
    });
    if (const Unit* unit = hud.game.world.units.find(hud.panels.compared)) compare_guns(hud, *unit);
}

}  // namespace

void show_colony_book(HudContext& hud) {
    std::optional<BookPage>& page = hud.panels.book_page;
    if (!page) return;
    const Panel panel("book", {0.5F, 0}, kBookSize, {kCentreShift, kDialogTop});
    const Settlement& settlement = hud.game.world.settlement;
    const bool is_full = settlement.has_any() && hud.frame.side == kFirstSide;
    struct Tab {
        BookPage page;
        std::string_view label;
        bool is_there;
        void (*show)(HudContext&);
    };
    const auto tabs =
        std::to_array<Tab>({{BookPage::work, "Work", true, show_work},
                            {BookPage::bills, is_full ? "Making" : "Kitchen and workshop", true, show_bills},
                            {BookPage::kit, is_full ? "Arms" : "Arms and armour", true, show_kits},
                            {BookPage::squad, "Squad", true, show_squad},
                            {BookPage::research, "Research", is_full && settlement.has_research, show_research},
                            {BookPage::routine, "Routine", is_full && settlement.has_lives, show_routine},
                            {BookPage::neighbours, "Neighbours", is_full && settlement.has_visitors(), show_neighbours},
                            {BookPage::chronicle, "Chronicle", is_full, show_chronicle}});
    for (const Tab& tab : tabs) {
        if (!tab.is_there) continue;
        if (button(tab.label, 0, page == tab.page)) page = tab.page;
        ImGui::SameLine();
    }
    ImGui::SameLine(scaled(kBookSize.x - 80));
    if (button("Close", 60)) return page.reset();
    // Each page keeps its own scroll, under tabs that stay put.
    ImGui::BeginChild(static_cast<ImGuiID>(*page) + 1, {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    if (const Tab& open = *std::ranges::find(tabs, *page, &Tab::page); open.is_there) open.show(hud);
    ImGui::EndChild();
}

}  // namespace gabion::render
