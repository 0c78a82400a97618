// Along the top: a card for each of the side's people. The more there are, the less each card says.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/describe/activity.hpp"
#include "sim/people/character.hpp"

namespace gabion::render {
namespace {

constexpr float kRosterWidth = 832;
constexpr float kCardGap = 3;

struct CardLayout {
    std::size_t most;
    std::size_t columns;
    float height;
};
/// The first that has room for everybody is used.
constexpr auto kCardLayouts = std::to_array<CardLayout>({{6, 6, 44}, {12, 6, 42}, {24, 12, 42}, {60, 20, 27}});

/// The cards are drawn a layer at a time, so that they take one draw for each texture however many there are.
enum class CardLayer : std::uint8_t { button, glow, portrait, badge, text, count };

ImDrawList& layer_list(CardLayer layer) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSetCurrent(static_cast<int>(layer));
    return list;
}

std::string card_badge(const Unit& unit) {
    if (unit.downed) return "icon_wound";
    if (unit.stance != Stance::standing) return fmt::format("icon_{}", name_of(unit.stance));
    return unit.drafted ? "icon_draft" : "";
}

void draw_rounds(const HudContext& hud, const Unit& unit, std::string_view rounds, ImVec2 top_right, bool is_selected) {
    const bool is_low = colony::ammunition_left(hud.game.rules, unit) <= kOne / 5;
    draw_text(*ImGui::GetWindowDrawList(), {top_right.x - text_width(rounds), top_right.y}, rounds,
              is_low ? kDanger : (is_selected ? kText : kAccent));
}

void show_card(HudContext& hud, const Unit& unit, const CardLayout& layout) {
    const Squad& selection = hud.selection.units();
    const bool is_selected = std::find(selection.begin(), selection.end(), unit.id) != selection.end();
    const float width = kRosterWidth / real(layout.columns) - kCardGap;
    ImDrawList& list = layer_list(CardLayer::button);
    if (icon_button(hud.icons, {.lit = is_selected}, {width, layout.height})) {
        // A second click moves the camera to the colonist.
        if (is_selected && selection.size() == 1) hud.camera.look_at(point_of(unit.at));
        hud.selection.select(unit, hud.controls.input().modifiers().shift);
    }
    const std::string name = people::name_of(hud.game, unit);
    const std::string doing = describe::activity(hud.game, unit);
    const Arm* gun = colony::gun_of(hud.game.rules, unit);
    const std::string rounds = gun != nullptr ? fmt::to_string(gun->loaded + gun->spare) : "";
    const Player* owner = hud.frame.match.claimant(unit.id);
    const bool is_wide = width > 100;
    const bool has_name = width > 60;

    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float face = scaled(is_wide ? 38 : 25);
    const ImVec2 head{low.x + face * 0.45F, low.y + face / 2 + scaled(1)};
    draw_icon(layer_list(CardLayer::glow), hud.icons, "soft", head, face * 1.1F, kText.faded(0.7F));
    draw_icon(layer_list(CardLayer::portrait), hud.icons.portrait(hud.game.rules, outfit_of(hud.icons.looks(), unit)),
              head, face);
    const ImVec2 badge =
        is_wide ? ImVec2(low.x + scaled(27), high.y - scaled(12)) : ImVec2(low.x + scaled(31), low.y + scaled(12));
    draw_icon(layer_list(CardLayer::badge), hud.icons, card_badge(unit), badge, scaled(15),
              unit.drafted && !is_selected ? kDanger : kPlain);
    if (owner != nullptr)
        draw_icon(list, hud.icons, "flag", {low.x + scaled(6), low.y + scaled(7)}, scaled(12), tint_of(owner->seat));
    layer_list(CardLayer::text);
    const float right = high.x - scaled(3);
    if (has_name) draw_rounds(hud, unit, rounds, {right, low.y + scaled(5)}, is_selected);
    if (is_wide) {
        const float left = low.x + scaled(36);
        draw_text(list, {left, low.y + scaled(3)},
                  ellipsized(name, right - left - text_width(rounds) - scaled(2), Font::text), kText, Font::text);
        draw_text(list, {left, low.y + scaled(21)}, ellipsized(doing, right - left, Font::small),
                  is_selected ? kText : kFaintText);
    } else if (has_name) {
        draw_text(list, {low.x + scaled(3), low.y + scaled(23)},
                  ellipsized(name, right - low.x - scaled(3), Font::small), kText);
    }
    const float health = real(share(unit.health, hud.game.rules[unit.kind].health));
    underline_item(health, blend(kDanger, kHealthy, health));
    tooltip(name, fmt::format("{}{}{}{} Click to select, and again to go to him.", capitalised(doing),
                              unit.drafted ? ". Drafted." : ".",
                              gun != nullptr ? fmt::format(" Rounds left: {}.", rounds) : "",
                              owner != nullptr ? fmt::format(" Claimed by {}.", owner->name) : ""));
}

}  // namespace

void show_roster(HudContext& hud) {
    std::vector<const Unit*> people;
    for (const Unit& unit : hud.game.world.units) {
        if (unit.side == hud.frame.side) people.push_back(&unit);
        if (people.size() == kCardLayouts.back().most) break;
    }
    if (people.empty()) return;
    const CardLayout& layout = *std::find_if(kCardLayouts.begin(), kCardLayouts.end(),
                                             [&](const CardLayout& each) { return people.size() <= each.most; });
    const std::size_t rows = (people.size() + layout.columns - 1) / layout.columns;
    const std::size_t columns = (people.size() + rows - 1) / rows;
    const Panel panel("roster", {0.5F, 0}, {});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, scaled(kCardGap, kCardGap));
    ImGui::GetWindowDrawList()->ChannelsSplit(static_cast<int>(CardLayer::count));
    for (std::size_t place = 0; place < people.size(); ++place) {
        if (place % columns > 0) ImGui::SameLine();
        show_card(hud, *people[place], layout);
    }
    ImGui::GetWindowDrawList()->ChannelsMerge();
    ImGui::PopStyleVar();
}

}  // namespace gabion::render
