// The colony's book: who does what, what is made, and who carries what.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/chores.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/describe/work.hpp"
#include "sim/people/character.hpp"

namespace gabion::render {
namespace {

constexpr float kNameWidth = 100;
constexpr float kCellWidth = 50;
const ImVec2 kBookSize{740, 470};

void next_cell(std::size_t column) { ImGui::SameLine(scaled(kNameWidth + (kCellWidth + 2) * real(column))); }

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
    show_text("1 is done first and 4 last, then from left to right. Click to raise, right click to lower.", kFaintText,
              Font::small);
    ImGui::Dummy({1, 1});
    for (std::size_t category = 0; category < kWorkCategoryCount; ++category) {
        next_cell(category);
        show_text(capitalised(kNamesOf<WorkCategory>[category]), kAccent, Font::small);
    }
    for_each_colonist(hud, [&](const Unit& unit) {
        for (std::size_t column = 0; column < kWorkCategoryCount; ++column) {
            const auto category = static_cast<WorkCategory>(column);
            const std::int32_t now = unit.priorities[column];
            next_cell(column);
            std::int32_t wanted =
                button(now == 0 ? "never" : fmt::to_string(now), kCellWidth, now == 1) ? now + kLastPriority : now;
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ++wanted;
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

void show_bills(HudContext& hud) {
    const Rules& rules = hud.game.rules;
    const std::vector<std::int64_t> stock = colony::count_stock(hud.game, hud.frame.side);
    show_text("How many of each to keep in stock. Hold Shift to change it by five.", kFaintText, Font::small);
    for (const RecipeDef& recipe : rules.recipes.rows) {
        const std::int32_t keep = colony::kept_of(hud.game, hud.frame.side, rules.recipes.ref(recipe));
        const auto change = [&](std::string_view label, std::int32_t by, float at) {
            ImGui::SameLine(scaled(at));
            const std::int32_t wanted =
                std::clamp(keep + by * (hud.controls.input().modifiers().shift ? 5 : 1), 0, 9999);
            if (button(label, 26))
                hud.requests.issue(hud.frame,
                                   order::Keep{rules.recipes.ref(recipe), static_cast<std::uint16_t>(wanted)});
        };
        const auto cell = [](float at, std::string_view text, Tint tint) {
            if (text.empty()) return;
            ImGui::SameLine(scaled(at));
            ImGui::AlignTextToFramePadding();
            show_text(text, tint);
        };
        icon(hud.atlas, rules[recipe.output.kind].sprite, 20);
        cell(36, recipe.name, kText);
        change("-", -1, 160);
        cell(194, fmt::format("{} of {}", stock[recipe.output.kind.value], keep), keep > 0 ? kText : kFaintText);
        change("+", 1, 258);
        cell(296,
             fmt::format("{} from {} in {} s", recipe.output.count, amounts_text(rules, recipe.inputs),
                         recipe.work / kSecond),
             kFaintText);
        cell(580, describe::bill_stall(hud.game, hud.frame.side, recipe, stock), kDanger);
    }
}

void show_kits(HudContext& hud) {
    const Rules& rules = hud.game.rules;
    const std::vector<std::int64_t> stock = colony::count_stock(hud.game, hud.frame.side);
    std::vector<Ref<ItemDef>> items;
    for (const ItemDef& item : rules.items.rows) {
        if (colony::is_kit(rules, rules.items.ref(item))) items.push_back(rules.items.ref(item));
    }
    show_text("Choose one gun, and any armour and grenades. The undrafted fetch them; ! marks what is still to get.",
              kFaintText, Font::small);
    ImGui::Dummy({1, 1});
    for (std::size_t column = 0; column < items.size(); ++column) {
        next_cell(column);
        show_text(fmt::format("{} spare", stock[items[column].value]),
                  stock[items[column].value] > 0 ? kAccent : kFaintText, Font::small);
    }
    for_each_colonist(hud, [&](const Unit& unit) {
        for (std::size_t column = 0; column < items.size(); ++column) {
            const Ref<ItemDef> item = items[column];
            const bool chosen = std::find(unit.kit.begin(), unit.kit.end(), item) != unit.kit.end();
            next_cell(column);
            const bool awaited = chosen && !colony::is_equipped_with(rules, unit, item);
            if (icon_button(hud.atlas, {.sprite = rules[item].sprite, .corner = awaited ? "!" : "", .lit = chosen},
                            {kCellWidth, 32}))
                hud.requests.issue(hud.frame, order::Equip{{unit.id}, item, !chosen});
            const Ref<WeaponDef> weapon = colony::weapon_of(rules, item);
            tooltip(rules[item].name, weapon ? fmt::format("Reaches {}. Damage {}.", length_text(rules[weapon].range),
                                                           rules[weapon].damage.value * rules[weapon].pellets)
                                             : fmt::format("Takes {} off {}% of rifle hits.", rules[item].absorbs.value,
                                                           std::lround(real(rules[item].covers) * 100)));
        }
    });
}

}  // namespace

void show_colony_book(HudContext& hud) {
    std::optional<BookPage>& page = hud.panels.book_page;
    if (!page) return;
    const Panel panel("book", {0.5F, 0}, kBookSize, {kCentreShift, kDialogTop}, ImGuiWindowFlags_HorizontalScrollbar);
    for (const auto& [each, label] : {std::pair{BookPage::work, "Work"},
                                      {BookPage::bills, "Kitchen and workshop"},
                                      {BookPage::kit, "Arms and armour"}}) {
        if (button(label, 0, page == each)) page = each;
        ImGui::SameLine();
    }
    ImGui::SameLine(scaled(kBookSize.x - 80));
    if (button("Close", 60)) return page.reset();
    if (page == BookPage::work)
        show_work(hud);
    else if (page == BookPage::bills)
        show_bills(hud);
    else
        show_kits(hud);
}

}  // namespace gabion::render
