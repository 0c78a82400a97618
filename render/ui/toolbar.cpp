// Along the bottom: the tools, and above them the choices of the tool in hand or the selection's orders.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/commands/commands.hpp"

namespace gabion::render {
namespace {

constexpr float kToolbarShift = (kLeftPanelWidth - kRightPanelWidth) / 2;
const ImVec2 kToolSize{60, 50};

void action_button(Desk& desk, Action action, Tile tile, std::string_view help) {
    tile.corner = desk.settings.key_name(action);
    const bool pressed = tile_button(desk.atlas, tile, kToolSize);
    tip(tile.label, help);
    ImGui::SameLine();
    if (pressed) desk.controls.act(desk.frame, action);
}

void show_tools(Desk& desk) {
    using Kind = Tool::Kind;
    const Tool& tool = desk.controls.tool();
    action_button(desk, Action::dig, {"icon_dig", "Dig", {}, tool.kind == Kind::dig},
                  "Drag out a trench, a pit or a ramp. The spoil becomes a parapet.");
    action_button(desk, Action::build, {"icon_build", "Build", {}, tool.kind == Kind::build},
                  "Gabions, walls, towers and roofs.");
    action_button(desk, Action::road, {"icon_road", "Road", {}, tool.kind == Kind::road},
                  "Click its nodes. It speeds feet and wheels, and costs only work. Fill in mends it.");
    action_button(desk, Action::fill, {"icon_fill", "Fill in", {}, tool.kind == Kind::fill},
                  "Shovel spoil or earth back into a hole.");
    action_button(desk, Action::cut, {"icon_cut", "Cut", {}, tool.kind == Kind::cut},
                  "Fell trees for timber, and clear thickets and vines.");
    action_button(desk, Action::take_down, {"icon_take_down", "Take down", {}, tool.kind == Kind::take_down},
                  "Take a structure apart for its salvage.");
    action_button(desk, Action::cancel, {"icon_cancel", "Cancel", {}, tool.kind == Kind::cancel}, "Rub out plans.");
    action_button(desk, Action::stockpile, {"icon_stockpile", "Stockpile", {}, tool.kind == Kind::stockpile},
                  "Drag out a place to keep goods. Click one to set what it takes.");
    action_button(desk, Action::colony_book, {"icon_colony", "Colony", {}, desk.controls.page.has_value()},
                  "Work priorities, workshop orders, arms and armour.");
    const bool alarm = desk.game.world.colony(desk.frame.side).alarm;
    action_button(desk, Action::alarm, {"icon_alarm", alarm ? "All clear" : "Alarm", {}, alarm},
                  alarm ? "Send everybody back to work."
                        : "Draft everybody and send each to his post, or else to the trenches that face the enemy.");
    action_button(desk, Action::overlay, {"icon_arc", "Overlay", {}, desk.controls.overlay != Overlay::none},
                  "Field of fire, cover, height, fog, reach and a cross-section, in turn.");
    if (desk.frame.company)
        action_button(desk, Action::company, {"icon_standing", "Players", {}, desk.controls.company_open},
                      "Who is here, their latency, and chat. Enter chats at any time, and Alt with a click pings.");
}

void show_dig_choices(Desk& desk) {
    Tool& tool = desk.controls.tool();
    const Tuning& tuning = desk.game.tuning();
    if (tool.depth == 0_mm) tool.depth = tuning.trench_depth;
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("Depth");
    for (const Millimetres depth : {500_mm, 1000_mm, 1500_mm, 2000_mm, 3000_mm, 4000_mm}) {
        if (depth > tuning.deepest_dig) break;
        ImGui::SameLine();
        if (button(length_text(depth), 0, tool.depth == depth)) tool.depth = depth;
        tip(length_text(depth), depth <= tuning.trench_depth ? "A man can climb out of this."
                                                             : "With its parapet, this may need a ladder or a ramp.");
    }
    ImGui::SameLine();
    ImGui::Checkbox("Ramp", &tool.ramp);
    tip("Ramp", "Slope down from where the drag starts.");
    ImGui::SameLine();
    ImGui::Checkbox("Keep the earth", &tool.keep_spoil);
    tip("Keep the earth", "Bag the spoil for gabions. There will be no parapet.");
}

void show_structures(Desk& desk) {
    constexpr std::int32_t kColumns = 8;
    const Rules& rules = desk.game.rules;
    Tool& tool = desk.controls.tool();
    const Category page = rules[tool.structure].category;

    for (std::int32_t place = 0; const StructureDef& def : rules.structures.rows) {
        if (!def.buildable || def.category != page) continue;
        if (place++ % kColumns > 0) ImGui::SameLine();
        const std::string cost = def.cost.empty() ? "" : cat(def.cost.front().count);
        if (tile_button(desk.atlas, {def.sprite, def.name, cost, tool.structure == rules.structures.ref(def)},
                        {92, 50}))
            tool.structure = rules.structures.ref(def);
        const ImVec2 low = ImGui::GetItemRectMin();
        if (!def.cost.empty())
            draw_icon(*ImGui::GetWindowDrawList(), desk.atlas, rules[def.cost.front().kind].sprite,
                      {low.x + scaled(11), low.y + scaled(22)}, scaled(15));
        tip(def.name, cat(def.description, "\nCosts ", def.cost.empty() ? "nothing" : amounts_text(rules, def.cost),
                          ". ", desk.settings.key_name(Action::turn_left), " and ",
                          desk.settings.key_name(Action::turn_right), " turn it."));
    }
    // The pages go last, where they stay put as the panel grows upward.
    for (std::size_t each = 0; each < kNamesOf<Category>.size(); ++each) {
        const auto first = std::find_if(
            rules.structures.rows.begin(), rules.structures.rows.end(),
            [&](const StructureDef& def) { return def.buildable && def.category == static_cast<Category>(each); });
        if (first == rules.structures.rows.end()) continue;
        if (button(capitalised(kNamesOf<Category>[each]), 0, first->category == page))
            tool.structure = rules.structures.ref(*first);
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void show_throws(Desk& desk, const Squad& squad) {
    const Rules& rules = desk.game.rules;
    std::map<Ref<WeaponDef>, std::int32_t> counts;
    for (const Id<Unit> id : squad) {
        for (const Arm& arm : desk.game.world.units[id].arms) {
            if (rules[arm.weapon].delivery == Delivery::thrown && arm.loaded > 0)
                counts[arm.weapon] += arm.loaded + arm.spare;
        }
    }
    for (const auto& [weapon, count] : counts) {
        const bool in_hand =
            desk.controls.tool().kind == Tool::Kind::throw_weapon && desk.controls.tool().weapon == weapon;
        if (tile_button(desk.atlas,
                        {rules[weapon].sprite, cat(count), desk.settings.key_name(Action::throw_weapon), in_hand},
                        {44, kToolSize.y}))
            desk.controls.take_up(Tool::Kind::throw_weapon, weapon);
        tip(rules[weapon].name, cat("Throw one, up to ", length_text(rules[weapon].range), '.'));
        ImGui::SameLine();
    }
}

void show_orders(Desk& desk, const Squad& squad) {
    constexpr std::array kStanceHelp{"Sees and fires over a parapet. The biggest target.",
                                     "Steadier, and hidden in a trench.",
                                     "Safe just behind cover, but cannot fire across it.", "He chooses for himself."};
    const auto all = [&](auto holds) {
        return std::all_of(squad.begin(), squad.end(), [&](Id<Unit> id) { return holds(desk.game.world.units[id]); });
    };
    const bool drafted = all([](const Unit& unit) { return unit.drafted; });
    action_button(desk, Action::draft, {"icon_draft", drafted ? "Undraft" : "Draft", {}, drafted},
                  "A drafted colonist holds his ground and does no work. Any order drafts him.");
    action_button(desk, Action::attack_move,
                  {"icon_attack", "Attack", {}, desk.controls.tool().kind == Tool::Kind::attack_move},
                  "Advance, and fight whatever is met on the way.");
    action_button(desk, Action::retreat, {"icon_retreat", "Retreat"}, "Run for home, even when pinned.");
    action_button(desk, Action::hold_fire,
                  {"icon_hold", "Hold fire", {}, all([](const Unit& unit) { return unit.holds_fire; })},
                  "Fire only when told to. At night it keeps him unseen.");
    action_button(desk, Action::post, {"icon_post", "Post here"},
                  "Make where he stands, or is going, his place when the alarm sounds.");
    if (commands::check(desk.game, desk.frame.side, order::Face{squad, {}}))
        action_button(desk, Action::face, {"icon_arc", "Arc", {}, desk.controls.tool().kind == Tool::Kind::face},
                      "Lay the gun. It then fires only within its arc.");
    const bool all_ride = all([](const Unit& unit) { return static_cast<bool>(unit.vehicle); });
    if (all_ride)
        action_button(desk, Action::alight, {"icon_alight", "Get off"}, "Stop, and step down on a side that has room.");
    for (std::size_t each = 0; each < kStanceHelp.size() && !all_ride; ++each) {
        const auto stance = static_cast<StanceOrder>(each);
        const std::string label = capitalised(name_of(stance));
        const bool taken = all([&](const Unit& unit) { return unit.stance_order == stance; });
        if (tile_button(desk.atlas,
                        {cat("icon_", name_of(stance)), label, desk.settings.key_name(Action::stance), taken},
                        {56, kToolSize.y}))
            desk.controls.give(desk.frame, order::TakeStance{squad, stance});
        tip(label, kStanceHelp[each]);
        ImGui::SameLine();
    }
    show_throws(desk, squad);
}

}  // namespace

void show_toolbar(Desk& desk) {
    {
        const Panel panel("tools", {0.5F, 1}, {}, {kToolbarShift, 0});
        show_tools(desk);
    }
    const Tool& tool = desk.controls.tool();
    const Squad squad = desk.controls.squad(desk.frame);
    const bool has_choices = tool.kind == Tool::Kind::dig || tool.kind == Tool::Kind::build ||
                             (!tool.covers_area() && (!squad.empty() || desk.game.world.scenario.sandbox));
    if (!has_choices || desk.controls.page || tool.kind == Tool::Kind::road) return;
    const Panel panel("choices", {0.5F, 1}, {tool.kind == Tool::Kind::build ? 790.F : 0.F, 0},
                      {kToolbarShift, -kToolSize.y - 16});
    if (tool.kind == Tool::Kind::dig)
        show_dig_choices(desk);
    else if (tool.kind == Tool::Kind::build)
        show_structures(desk);
    else if (squad.empty() || tool.kind == Tool::Kind::conjure)
        show_sandbox_bar(desk);
    else
        show_orders(desk, squad);
}

}  // namespace gabion::render
