// Along the bottom: the tools, and above them the choices of the tool in hand or the selection's orders.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/commands/commands.hpp"
#include "sim/game/research.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

const ImVec2 kToolSize{54, 50};
/// A soldier's orders are many, and share one row with his stances and grenades.
const ImVec2 kOrderSize{51, 50};

void action_button(HudContext& hud, Action action, IconButton tile, std::string_view help, ImVec2 size = kToolSize) {
    // A shared game has two more tools to fit in.
    if (hud.frame.net && size.x == kToolSize.x) size.x = 46.5F;
    tile.corner = hud.settings.key_name(action);
    const bool pressed = icon_button(hud.icons, tile, size);
    tooltip(tile.label, help);
    ImGui::SameLine();
    if (pressed) hud.actions.perform(hud.frame, action);
}

void order_button(HudContext& hud, Action action, const IconButton& tile, std::string_view help) {
    action_button(hud, action, tile, help, kOrderSize);
}

void show_tools(HudContext& hud) {
    using Kind = Tool::Kind;
    const Tool& tool = hud.controls.tool();
    action_button(hud, Action::dig, {.sprite = "icon_dig", .label = "Dig", .lit = tool.kind == Kind::dig},
                  "Drag out a trench, a pit or a ramp. The spoil becomes a parapet.");
    action_button(hud, Action::tunnel, {.sprite = "icon_tunnel", .label = "Tunnel", .lit = tool.kind == Kind::tunnel},
                  "Drag out a gallery, a dugout or a mine. The spoil is carried out.");
    action_button(hud, Action::under,
                  {.sprite = "icon_under", .label = "Under", .lit = hud.panels.cutaway.storey == Storey::under},
                  "Cut the view down to the galleries, and to what is beneath decks. Orders and plans then go there.");
    action_button(hud, Action::build, {.sprite = "icon_build", .label = "Build", .lit = tool.kind == Kind::build},
                  "Gabions, walls, towers and roofs.");
    action_button(hud, Action::road, {.sprite = "icon_road", .label = "Road", .lit = tool.kind == Kind::road},
                  "Click its nodes. It speeds feet and wheels, and costs only work. Fill in mends it.");
    action_button(hud, Action::fill, {.sprite = "icon_fill", .label = "Fill in", .lit = tool.kind == Kind::fill},
                  "Shovel spoil or earth back into a hole.");
    action_button(hud, Action::cut, {.sprite = "icon_cut", .label = "Cut", .lit = tool.kind == Kind::cut},
                  "Fell trees for timber, and clear thickets and vines.");
    action_button(hud, Action::take_down,
                  {.sprite = "icon_take_down", .label = "Take down", .lit = tool.kind == Kind::take_down},
                  "Take a structure apart for its salvage.");
    action_button(hud, Action::cancel, {.sprite = "icon_cancel", .label = "Cancel", .lit = tool.kind == Kind::cancel},
                  "Rub out plans.");
    action_button(hud, Action::stockpile,
                  {.sprite = "icon_stockpile", .label = "Stockpile", .lit = tool.kind == Kind::stockpile},
                  "Drag out a place to keep goods. Click one to set what it takes.");
    action_button(hud, Action::colony_book,
                  {.sprite = "icon_colony", .label = "Colony", .lit = hud.panels.book_page.has_value()},
                  "Work priorities, workshop orders, arms and armour.");
    const bool alarm = hud.game.world.colony(hud.frame.side).alarm;
    action_button(hud, Action::alarm, {.sprite = "icon_alarm", .label = alarm ? "All clear" : "Alarm", .lit = alarm},
                  alarm ? "Send everybody back to work."
                        : "Send each to his post. Those with none go down a dugout if there is one, and otherwise to "
                          "the trenches that face the enemy.");
    action_button(hud, Action::overlay,
                  {.sprite = "icon_arc", .label = "Overlay", .lit = hud.panels.overlay != MapOverlay::none},
                  "Field of fire, cover, height, ore, fog, reach and a cross-section, in turn.");
    if (!hud.frame.net) return;
    action_button(hud, Action::signal, {.sprite = "flag", .label = "Signal", .lit = tool.kind == Kind::signal},
                  "Click to ping your team, or drag to draw on the map. With Alt held, any tool does the same.");
    action_button(hud, Action::players, {.sprite = "icon_standing", .label = "Players", .lit = hud.panels.players_open},
                  "Who is here, their latency, the invite and chat. Enter chats at any time.");
}

void show_ping_kinds(HudContext& hud) {
    PingKind& chosen = hud.controls.tool().ping;
    for (std::size_t each = 0; each < kNamesOf<PingKind>.size(); ++each) {
        const auto kind = static_cast<PingKind>(each);
        if (icon_button(hud.icons,
                        {.sprite = sprite_of(kind), .label = capitalised(name_of(kind)), .lit = kind == chosen},
                        kToolSize))
            chosen = kind;
        ImGui::SameLine();
    }
    ImGui::TextUnformatted("Click to ping.\nDrag to draw.");
}

void show_copy_button(HudContext& hud) {
    if (button("Copy")) hud.controls.set_tool(Tool::Kind::copy);
    tooltip("Copy", "Drag over trenches and buildings, made or planned, and then click to plan the same elsewhere.");
}

void show_dig_choices(HudContext& hud) {
    Tool& tool = hud.controls.tool();
    const Tuning& tuning = hud.game.tuning();
    if (tool.depth == 0_mm) tool.depth = tuning.trench_depth;
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("Depth");
    for (const Millimetres depth : {500_mm, 1000_mm, 1500_mm, 2000_mm, 3000_mm, 4000_mm}) {
        if (depth > tuning.deepest_dig) break;
        ImGui::SameLine();
        if (button(length_text(depth), 0, tool.depth == depth)) tool.depth = depth;
        tooltip(length_text(depth), depth <= tuning.trench_depth
                                        ? "A man can climb out of this."
                                        : "With its parapet, this may need a ladder or a ramp.");
    }
    ImGui::SameLine();
    ImGui::Checkbox("Ramp", &tool.ramp);
    tooltip("Ramp", "Slope down from where the drag starts.");
    ImGui::SameLine();
    ImGui::Checkbox("Keep the earth", &tool.keep_spoil);
    tooltip("Keep the earth", "Bag the spoil for gabions. There will be no parapet.");
    ImGui::SameLine();
    show_copy_button(hud);
}

void show_tunnel_choices(HudContext& hud) {
    struct Way {
        std::optional<order::Entrance> entrance;
        std::string_view label;
        std::string_view help;
    };
    Tool& tool = hud.controls.tool();
    const Tuning& tuning = hud.game.tuning();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("Way in");
    for (const Way& way :
         {Way{{}, "Any", "Go on from the gallery, pit or hillside where the drag starts. With none there, dig stairs."},
          {order::Entrance::stairs, "Stairs",
           "Steps down from where the drag starts. They are open to the sky at first."},
          {order::Entrance::shaft, "Shaft",
           "Straight down, with a ladder. It is shorter than stairs, and slower to climb."}}) {
        ImGui::SameLine();
        if (button(way.label, 0, tool.entrance == way.entrance)) tool.entrance = way.entrance;
        tooltip(way.label, way.help);
    }
    ImGui::SameLine();
    ImGui::TextUnformatted(" Floor");
    for (const Millimetres depth : {0_mm, 2500_mm, 3500_mm, 5000_mm, 7000_mm}) {
        if (depth > tuning.deepest_tunnel) break;
        const std::string label = depth == 0_mm ? "Level" : length_text(depth);
        const Millimetres cover = depth - height_of(kGalleryLevels);
        ImGui::SameLine();
        if (button(label, 0, tool.tunnel_depth == depth)) tool.tunnel_depth = depth;
        tooltip(label, depth == 0_mm ? fmt::format("Level with what it opens off, or else {} down.",
                                                   length_text(tuning.tunnel_depth))
                                     : fmt::format("{} of earth overhead, which is {}proof against shells.",
                                                   length_text(cover), cover >= tuning.shellproof ? "" : "not "));
    }
    ImGui::SameLine();
    ImGui::Checkbox("Follow ore", &tool.follow_ore);
    tooltip("Follow ore", "Where it strikes a vein, go on after it for as long as the ceiling stands.");
}

/// What can be built on only one storey takes the view there.
void choose_structure(HudContext& hud, const StructureDef& def) {
    hud.controls.tool().structure = hud.game.rules.structures.ref(def);
    if (def.siting != Siting::any)
        hud.actions.show_storey(hud.frame, def.siting == Siting::under ? Storey::under : Storey::top);
}

void show_structures(HudContext& hud) {
    constexpr std::int32_t kColumns = 7;
    const Rules& rules = hud.game.rules;
    Tool& tool = hud.controls.tool();
    const Category page = rules[tool.structure].category;

    const auto is_listed = [&](const StructureDef& def) {
        return def.buildable && is_in_scenario(hud.game, def.availability);
    };
    const auto is_locked = [&](const StructureDef& def) { return !is_available(hud.game, def.availability); };
    for (std::int32_t place = 0; const StructureDef& def : rules.structures.rows) {
        if (!is_listed(def) || def.category != page) continue;
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, is_locked(def) ? 0.4F : 1);
        if (place++ % kColumns > 0) ImGui::SameLine();
        const std::string cost =
            is_locked(def) ? "Research" : (def.cost.empty() ? "" : fmt::to_string(def.cost.front().count));
        if (icon_button(hud.icons,
                        {.label = def.name,
                         .corner = cost,
                         .lit = tool.structure == rules.structures.ref(def),
                         .thing = hud.icons.of(rules.structures.ref(def))},
                        {106, 58}))
            choose_structure(hud, def);
        ImGui::PopStyleVar();
        if (is_locked(def)) {
            tooltip(def.name,
                    fmt::format("{}\nIt needs research: {}.", def.description, rules[def.availability.research].name));
            continue;
        }
        const ImVec2 low = ImGui::GetItemRectMin();
        if (!def.cost.empty())
            draw_icon(*ImGui::GetWindowDrawList(), hud.icons.of(def.cost.front().kind),
                      {low.x + scaled(11), low.y + scaled(22)}, scaled(15));
        tooltip(def.name,
                fmt::format("{}\nCosts {}. {} and {} turn it.", def.description,
                            def.cost.empty() ? "nothing" : amounts_text(rules, def.cost),
                            hud.settings.key_name(Action::turn_left), hud.settings.key_name(Action::turn_right)));
    }
    // The pages go last, where they stay put as the panel grows upward.
    for (std::size_t each = 0; each < kNamesOf<Category>.size(); ++each) {
        const StructureDef* first = nullptr;
        for (const StructureDef& def : rules.structures.rows) {
            if (!is_listed(def) || def.category != static_cast<Category>(each)) continue;
            if (first == nullptr || (is_locked(*first) && !is_locked(def))) first = &def;
        }
        if (first == nullptr) continue;
        if (button(capitalised(kNamesOf<Category>[each]), 0, first->category == page)) choose_structure(hud, *first);
        ImGui::SameLine();
    }
    show_copy_button(hud);
}

void show_throws(HudContext& hud, const Squad& squad) {
    const Rules& rules = hud.game.rules;
    std::map<Ref<WeaponDef>, std::int32_t> counts;
    for (const Id<Unit> id : squad) {
        for (const Arm& arm : hud.game.world.units[id].arms) {
            if (rules[arm.weapon].delivery == Delivery::thrown && arm.loaded > 0)
                counts[arm.weapon] += arm.loaded + arm.spare;
        }
    }
    for (const auto& [weapon, count] : counts) {
        const bool in_hand =
            hud.controls.tool().kind == Tool::Kind::throw_weapon && hud.controls.tool().weapon == weapon;
        if (icon_button(hud.icons,
                        {.label = fmt::to_string(count),
                         .corner = hud.settings.key_name(Action::throw_weapon),
                         .lit = in_hand,
                         .thing = hud.icons.of(weapon)},
                        {34, kToolSize.y}))
            hud.controls.set_tool(Tool::Kind::throw_weapon, weapon);
        tooltip(rules[weapon].name, fmt::format("Throw one, up to {}.", length_text(rules[weapon].range)));
        ImGui::SameLine();
    }
}

constexpr auto kStanceHelp = std::to_array<std::pair<StanceOrder, std::string_view>>({
    {StanceOrder::standing, "Sees and fires over a parapet. The biggest target."},
    {StanceOrder::kneeling, "Steadier, and hidden in a trench."},
    {StanceOrder::prone, "Safe just behind cover, but cannot fire across it."},
    {StanceOrder::automatic, "He chooses for himself."},
});

void show_orders(HudContext& hud, const Squad& squad) {
    const auto all = [&](auto holds) {
        return std::all_of(squad.begin(), squad.end(), [&](Id<Unit> id) { return holds(hud.game.world.units[id]); });
    };
    const bool drafted = all([](const Unit& unit) { return unit.drafted; });
    order_button(hud, Action::draft, {.sprite = "icon_draft", .label = drafted ? "Undraft" : "Draft", .lit = drafted},
                 "A drafted colonist holds his ground and does no work. Any order drafts him.");
    order_button(
        hud, Action::attack_move,
        {.sprite = "icon_attack", .label = "Attack", .lit = hud.controls.tool().kind == Tool::Kind::attack_move},
        "Advance, and fight whatever is met on the way.");
    const Tool::Kind tool = hud.controls.tool().kind;
    order_button(hud, Action::assault,
                 {.sprite = "icon_assault", .label = "Assault", .lit = tool == Tool::Kind::assault},
                 "Take a position: go forward by turns, lay smoke, cut the wire, bomb, and close.");
    order_button(hud, Action::retreat, {"icon_retreat", "Retreat"},
                 "Run for the fall-back line, or else for home, even when pinned.");
    order_button(hud, Action::fall_back_line,
                 {.sprite = "icon_fall_back", .label = "Fall back", .lit = tool == Tool::Kind::fall_back_line},
                 "Drag out the line that they go to when you order a retreat, or when they break.");
    order_button(
        hud, Action::hold_fire,
        {.sprite = "icon_hold", .label = "Hold fire", .lit = all([](const Unit& unit) { return unit.holds_fire; })},
        "Fire only when told to. At night it keeps him unseen.");
    order_button(hud, Action::post, {"icon_post", "Post here"},
                 "Make where he stands, or is going, his place when the alarm sounds.");
    if (commands::check(hud.game, hud.frame.side, order::Face{squad, {}}))
        order_button(hud, Action::face,
                     {.sprite = "icon_arc", .label = "Arc", .lit = hud.controls.tool().kind == Tool::Kind::face},
                     "Lay the gun. It then fires only within its arc.");
    const bool all_ride = all([](const Unit& unit) { return static_cast<bool>(unit.vehicle); });
    if (all_ride)
        order_button(hud, Action::alight, {"icon_alight", "Get off"}, "Stop, and step down on a side that has room.");
    for (std::size_t each = 0; each < kStanceHelp.size() && !all_ride; ++each) {
        const auto stance = kStanceHelp[each].first;
        const std::string label = capitalised(name_of(stance));
        const bool taken = all([&](const Unit& unit) { return unit.stance_order == stance; });
        if (icon_button(hud.icons,
                        {.sprite = fmt::format("icon_{}", name_of(stance)),
                         .label = label,
                         .corner = hud.settings.key_name(Action::stance),
                         .lit = taken},
                        kOrderSize))
            hud.requests.issue(hud.frame, order::TakeStance{squad, stance});
        tooltip(label, kStanceHelp[each].second);
        ImGui::SameLine();
    }
    show_throws(hud, squad);
}

}  // namespace

void show_toolbar(HudContext& hud) {
    {
        const Panel panel("tools", {0.5F, 1}, {}, {kCentreShift, 0});
        show_tools(hud);
    }
    const Tool& tool = hud.controls.tool();
    const Squad squad = hud.selection.squad(hud.frame);
    const bool has_choices = tool.kind == Tool::Kind::dig || tool.kind == Tool::Kind::tunnel ||
                             tool.kind == Tool::Kind::build || tool.kind == Tool::Kind::signal ||
                             (!tool.covers_area() && (!squad.empty() || hud.game.world.scenario.sandbox));
    if (!has_choices || hud.panels.book_page || tool.kind == Tool::Kind::road) return;
    const Panel panel("choices", {0.5F, 1}, {tool.kind == Tool::Kind::build ? 790.F : 0.F, 0},
                      {kCentreShift, -kToolSize.y - 16});
    if (tool.kind == Tool::Kind::dig)
        show_dig_choices(hud);
    else if (tool.kind == Tool::Kind::tunnel)
        show_tunnel_choices(hud);
    else if (tool.kind == Tool::Kind::build)
        show_structures(hud);
    else if (tool.kind == Tool::Kind::signal)
        show_ping_kinds(hud);
    else if (squad.empty() || tool.kind == Tool::Kind::sandbox)
        show_sandbox_bar(hud);
    else
        show_orders(hud, squad);
}

}  // namespace gabion::render
