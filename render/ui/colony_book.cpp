// The colony's book: who does what, what is made, and who carries what.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/colony/foreman.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/space/character.hpp"

namespace gabion::render {
namespace {

constexpr float kNameWidth = 100;
constexpr float kCellWidth = 50;
const ImVec2 kBookSize{740, 470};

void next_cell(std::size_t column) { ImGui::SameLine(scaled(kNameWidth + (kCellWidth + 2) * real(column))); }

template <class Row>
void for_each_colonist(const Desk& desk, Row row) {
    for (const Unit& unit : desk.game.world.units) {
        if (unit.side != desk.frame.side || !desk.game.rules[unit.kind].works) continue;
        ImGui::AlignTextToFramePadding();
        say(space::name_of(desk.game, unit));
        row(unit);
    }
}

void show_work(Desk& desk) {
    say("1 is done first and 4 last, then from left to right. Click to raise, right click to lower.", kFaintText,
        Face::small);
    ImGui::Dummy({1, 1});
    for (std::size_t trade = 0; trade < kTradeCount; ++trade) {
        next_cell(trade);
        say(capitalised(kNamesOf<Trade>[trade]), kAccent, Face::small);
    }
    for_each_colonist(desk, [&](const Unit& unit) {
        for (std::size_t column = 0; column < kTradeCount; ++column) {
            const auto trade = static_cast<Trade>(column);
            const std::int32_t now = unit.priorities[column];
            next_cell(column);
            std::int32_t wanted =
                button(now == 0 ? "never" : cat(now), kCellWidth, now == 1) ? now + kLastPriority : now;
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ++wanted;
            tip(capitalised(name_of(trade)), cat(space::name_of(desk.game, unit), " has ", name_of(skill_for(trade)),
                                                 ' ', space::level_of(unit, skill_for(trade)), '.'));
            if (wanted != now)
                desk.controls.give(
                    desk.frame,
                    order::Prioritise{{unit.id}, trade, static_cast<std::uint8_t>(wanted % (kLastPriority + 1))});
        }
    });
}

void show_bills(Desk& desk) {
    const Rules& rules = desk.game.rules;
    const std::vector<std::int64_t> stock = colony::count_stock(desk.game, desk.frame.side);
    say("How many of each to keep in stock. Hold Shift to change it by five.", kFaintText, Face::small);
    for (const RecipeDef& recipe : rules.recipes.rows) {
        const std::int32_t keep = colony::kept_of(desk.game, desk.frame.side, rules.recipes.ref(recipe));
        const auto change = [&](std::string_view label, std::int32_t by, float at) {
            ImGui::SameLine(scaled(at));
            const std::int32_t wanted =
                std::clamp(keep + by * (desk.controls.hands().modifiers().shift ? 5 : 1), 0, 9999);
            if (button(label, 26))
                desk.controls.give(desk.frame,
                                   order::Keep{rules.recipes.ref(recipe), static_cast<std::uint16_t>(wanted)});
        };
        const auto cell = [](float at, std::string_view text, Tint tint) {
            if (text.empty()) return;
            ImGui::SameLine(scaled(at));
            ImGui::AlignTextToFramePadding();
            say(text, tint);
        };
        icon(desk.atlas, rules[recipe.output.kind].sprite, 20);
        cell(36, recipe.name, kText);
        change("-", -1, 160);
        cell(194, cat(stock[recipe.output.kind.value], " of ", keep), keep > 0 ? kText : kFaintText);
        change("+", 1, 258);
        cell(
            296,
            cat(recipe.output.count, " from ", amounts_text(rules, recipe.inputs), " in ", recipe.work / kSecond, " s"),
            kFaintText);
        cell(580, colony::explain_bill(desk.game, desk.frame.side, recipe, stock), kDanger);
    }
}

void show_kits(Desk& desk) {
    const Rules& rules = desk.game.rules;
    const std::vector<std::int64_t> stock = colony::count_stock(desk.game, desk.frame.side);
    std::vector<Ref<ItemDef>> items;
    for (const ItemDef& item : rules.items.rows) {
        if (colony::is_kit(rules, rules.items.ref(item))) items.push_back(rules.items.ref(item));
    }
    say("Choose one gun, and any armour and grenades. The undrafted fetch them; ! marks what is still to get.",
        kFaintText, Face::small);
    ImGui::Dummy({1, 1});
    for (std::size_t column = 0; column < items.size(); ++column) {
        next_cell(column);
        say(cat(stock[items[column].value], " spare"), stock[items[column].value] > 0 ? kAccent : kFaintText,
            Face::small);
    }
    for_each_colonist(desk, [&](const Unit& unit) {
        for (std::size_t column = 0; column < items.size(); ++column) {
            const Ref<ItemDef> item = items[column];
            const bool chosen = std::find(unit.kit.begin(), unit.kit.end(), item) != unit.kit.end();
            next_cell(column);
            if (tile_button(
                    desk.atlas,
                    {rules[item].sprite, {}, chosen && !colony::has_on_him(rules, unit, item) ? "!" : "", chosen},
                    {kCellWidth, 32}))
                desk.controls.give(desk.frame, order::Equip{{unit.id}, item, !chosen});
            const Ref<WeaponDef> weapon = colony::weapon_of(rules, item);
            tip(rules[item].name, weapon ? cat("Reaches ", length_text(rules[weapon].range), ". Damage ",
                                               rules[weapon].damage.value * rules[weapon].pellets, '.')
                                         : cat("Takes ", rules[item].absorbs.value, " off ",
                                               std::lround(real(rules[item].covers) * 100), "% of rifle hits."));
        }
    });
}

}  // namespace

void show_colony_book(Desk& desk) {
    std::optional<Controls::Page>& page = desk.controls.page;
    if (!page) return;
    const Panel panel("book", {0.5F, 0}, kBookSize, {(kLeftPanelWidth - kRightPanelWidth) / 2, 112},
                      ImGuiWindowFlags_HorizontalScrollbar);
    for (const auto& [each, label] : {std::pair{Controls::Page::work, "Work"},
                                      {Controls::Page::bills, "Kitchen and workshop"},
                                      {Controls::Page::kit, "Arms and armour"}}) {
        if (button(label, 0, page == each)) page = each;
        ImGui::SameLine();
    }
    ImGui::SameLine(scaled(kBookSize.x - 80));
    if (button("Close", 60)) return page.reset();
    if (page == Controls::Page::work)
        show_work(desk);
    else if (page == Controls::Page::bills)
        show_bills(desk);
    else
        show_kits(desk);
}

}  // namespace gabion::render
