// Along the top: the stock, the colonists and the clock.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/commands/commands.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/space/character.hpp"
#include "sim/space/sky.hpp"

namespace gabion::render {
namespace {

/// What a colony's standing orders make or use is shown even when there is none.
bool is_staple(const Context& game, Ref<ItemDef> item) {
    const auto is_it = [&](const Goods& goods) { return goods.kind == item; };
    const std::vector<Goods>& dug = game.rules[game.tuning().spoil].yield;
    return game.world.stores.size() > 0 &&
           (std::any_of(dug.begin(), dug.end(), is_it) ||
            std::any_of(game.rules.recipes.rows.begin(), game.rules.recipes.rows.end(), [&](const RecipeDef& recipe) {
                return recipe.keep > 0 &&
                       (recipe.output.kind == item || std::any_of(recipe.inputs.begin(), recipe.inputs.end(), is_it));
            }));
}

void show_card(Desk& desk, const Unit& unit, float width) {
    const Squad& selection = desk.controls.selection();
    const bool selected = std::find(selection.begin(), selection.end(), unit.id) != selection.end();
    if (tile_button(desk.atlas, {.sprite = "", .lit = selected}, {width, 44})) {
        // A second click goes to him.
        if (selected && selection.size() == 1) desk.camera.look_at(point_of(unit.at));
        desk.controls.select(unit, desk.controls.hands().modifiers().shift);
    }
    const std::string doing = ai::doing(desk.game, unit);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float health = real(share(unit.health, desk.game.rules[unit.kind].health));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(low, {high.x - scaled(2), high.y}, true);
    draw_icon(list, desk.atlas,
              unit.downed                                       ? "icon_wound"
              : unit.drafted && unit.stance == Stance::standing ? "icon_draft"
                                                                : cat("icon_", name_of(unit.stance)),
              {low.x + scaled(11), low.y + scaled(11)}, scaled(16), unit.drafted && !selected ? kDanger : kPlain);
    draw_text(list, {low.x + scaled(22), low.y + scaled(3)},
              fitted(space::name_of(desk.game, unit), high.x - low.x - scaled(24), Face::text), kText, Face::text);
    draw_text(list, {low.x + scaled(4), low.y + scaled(21)}, fitted(doing, high.x - low.x - scaled(6), Face::small),
              selected ? kText : kFaintText);
    list.AddRectFilled({low.x + scaled(4), high.y - scaled(6)},
                       {blend(low.x + scaled(4), high.x - scaled(4), health), high.y - scaled(3)},
                       packed(blend(kDanger, kHealthy, health)));
    const Player* owner = desk.frame.match.claimant(unit.id);
    if (owner != nullptr)
        draw_icon(list, desk.atlas, "flag", {high.x - scaled(9), low.y + scaled(11)}, scaled(15), tint_of(owner->seat));
    list.PopClipRect();
    tip(space::name_of(desk.game, unit), cat(capitalised(doing), unit.drafted ? ". Drafted." : ".",
                                             owner != nullptr ? cat(" Claimed by ", owner->name, '.') : "",
                                             " Click to select, and again to go to him."));
}

void show_waves(const Desk& desk, std::span<const Wave> waves) {
    for (const Wave& wave : waves) {
        say(cat(wave.title, ", ", name_of(wave.from)), kFaintText, Face::small);
        tip(wave.title,
            cat(amounts_text(desk.game.rules, wave.raiders), '\n', amounts_text(desk.game.rules, wave.vehicles)));
    }
}

void show_next_attack(Desk& desk) {
    const World& world = desk.game.world;
    const std::vector<Wave> attack = scenario::next_attack(world.scenario);
    const Tick left = attack.front().at - world.clock();
    say(cat(attack.front().night > 0 ? cat("Night ", attack.front().night) : "Attack", " in ", duration_text(left)),
        left < kSecond * 20 ? kDanger : kText);
    show_waves(desk, attack);
    // At dawn this takes the place of the button that brought it, so it waits for the morning's choice.
    if (desk.frame.watches || !desk.frame.match.started || !world.colony(desk.frame.side).offers.empty() ||
        !commands::check(desk.game, desk.frame.side, order::CallNight{}))
        return;
    if (button(attack.front().night > 0 ? "Call the night" : "Call them on", -1))
        desk.controls.give(desk.frame, order::CallNight{});
    tip("Ready early?", "Moves the clock on to just before the attack. The time is not spent working.");
}

void show_score(const Desk& desk) {
    const World& world = desk.game.world;
    if (world.tick < world.scenario.truce)
        say("Truce for " + duration_text(world.scenario.truce - world.tick));
    else if (world.scenario.time_limit > 0_ticks)
        say(duration_text(std::max(0_ticks, world.scenario.time_limit - world.tick)) + " left");
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (!world.colony(side).present) continue;
        const auto points = std::count_if(world.scenario.points.begin(), world.scenario.points.end(),
                                          [&](const SalvagePoint& point) { return point.holder == side; });
        say(cat(side == desk.frame.side ? "Us" : cat("Side ", side.value), ": ",
                world.colony(side).outcome == Outcome::lost
                    ? "out"
                    : cat(world.colony(side).tickets, " tickets, holding ", points)),
            blend(tint_of(side), kText, 0.5F), Face::small);
    }
}

void show_forecast(Desk& desk) {
    const World& world = desk.game.world;
    if (world.scenario.victory == Victory::tickets) {
        show_score(desk);
    } else if (!world.scenario.latest_waves.empty() && world.scenario.victory == Victory::beacon &&
               world.scenario.latest_waves.back().night > world.scenario.dawns) {
        say(cat("Night ", world.scenario.latest_waves.back().night, ": hold until dawn"), kDanger);
        show_waves(desk, world.scenario.latest_waves);
        if (!desk.frame.watches && commands::check(desk.game, desk.frame.side, order::CallNight{}) &&
            button("Wait for dawn", -1))
            desk.controls.give(desk.frame, order::CallNight{});
    } else if (!world.scenario.lessons.empty() && !world.scenario.waves.empty() &&
               world.scenario.waves.back().at - world.clock() > kSecond * 60) {
        say("They will wait for you", kFaintText);
    } else if (!world.scenario.waves.empty()) {
        show_next_attack(desk);
    } else {
        say("No more attacks are coming", kFaintText);
    }
    if (const Fixed morale = world.colony(desk.frame.side).morale; morale < kOne) {
        gauge(real(morale), morale < desk.game.tuning().rallies_at ? kDanger : kAccent, "Morale");
        tip("Morale",
            "It falls with each casualty, and near the bottom people run. It recovers in a lull, and the commander "
            "rallies those near him.");
    }
}

void show_tempo(Desk& desk) {
    struct Choice {
        Action action;
        std::string_view sprite;
        std::string_view name;
        bool lit;
    };
    const Match& match = desk.frame.match;
    for (const Choice& choice :
         {Choice{Action::pause, "icon_pause", "Pause. Orders still work", match.paused},
          {Action::speed_1, "icon_speed_1", "Real time", !match.paused && match.speed == 1},
          {Action::speed_2, "icon_speed_2", "Twice as fast", !match.paused && match.speed == 2},
          {Action::speed_3, "icon_speed_3", "Four times as fast", !match.paused && match.speed > 2}}) {
        if (tile_button(desk.atlas, {.sprite = choice.sprite, .lit = choice.lit}, {32, 26}))
            desk.controls.act(desk.frame, choice.action);
        tip(choice.name, desk.settings.key_name(choice.action));
        ImGui::SameLine();
    }
    if (tile_button(desk.atlas, {"icon_menu"}, {32, 26})) desk.controls.menu_open = !desk.controls.menu_open;
    tip("Menu", desk.settings.key_name(Action::back));
}

}  // namespace

void show_stock(Desk& desk) {
    constexpr std::int32_t kColumns = 3;
    const std::vector<std::int64_t> counts = colony::count_stock(desk.game, desk.frame.side);
    if (std::all_of(counts.begin(), counts.end(), [](std::int64_t count) { return count == 0; })) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(184)});
    const Panel panel("stock", {0, 0}, {kRightPanelWidth, 0});
    for (std::int32_t shown = 0; const ItemDef& item : desk.game.rules.items.rows) {
        const std::int64_t count = counts[desk.game.rules.items.ref(item).value];
        if (count == 0 && !is_staple(desk.game, desk.game.rules.items.ref(item))) continue;
        if (const std::int32_t column = shown++ % kColumns; column > 0) ImGui::SameLine(scaled(8 + 62 * real(column)));
        ImGui::BeginGroup();
        draw_icon(*ImGui::GetWindowDrawList(), desk.atlas, "soft",
                  {ImGui::GetCursorScreenPos().x + scaled(10), ImGui::GetCursorScreenPos().y + scaled(10)}, scaled(28),
                  kText.faded(0.4F));
        icon(desk.atlas, item.sprite, 19);
        ImGui::SameLine();
        say(cat(count), count > 0 ? kText : kDanger);
        ImGui::EndGroup();
        tip(item.name, "In stockpiles, being carried, or lying out in the country.");
    }
}

void show_roster(Desk& desk) {
    constexpr std::size_t kMostCards = 24;
    constexpr float kRoom = 820;
    std::vector<const Unit*> colonists;
    for (const Unit& unit : desk.game.world.units) {
        if (unit.side == desk.frame.side && colonists.size() < kMostCards) colonists.push_back(&unit);
    }
    if (colonists.empty()) return;
    const std::size_t columns = std::min(colonists.size(), kMostCards / 2);
    const Panel panel("roster", {0.5F, 0}, {});
    for (std::size_t place = 0; place < colonists.size(); ++place) {
        if (place % columns > 0) ImGui::SameLine();
        show_card(desk, *colonists[place], std::min(112.F, kRoom / real(columns) - 5));
    }
}

float show_clock(Desk& desk) {
    const World& world = desk.game.world;
    const Rules& rules = desk.game.rules;
    const Panel panel("clock", {1, 0}, {kRightPanelWidth, 0});
    say(sixtieths(space::time_of_day(world, rules).of(std::int64_t{24} * 12) * 5), kText, Face::heading);
    if (world.sky.weather) {
        constexpr std::array kWinds{"west", "north-west", "north", "north-east",
                                    "east", "south-east", "south", "south-west"};
        ImGui::SameLine(scaled(76));
        ImGui::AlignTextToFramePadding();
        say(rules[world.sky.weather].name, kFaintText);
        tip(rules[world.sky.weather].name,
            cat("Wind from the ", kWinds[facing_of(world.sky.wind)], " at ",
                metres_text({space::wind_speed(world, rules).value}), " m/s. Fog settles to ",
                length_text(space::base_fog(world, rules)), '.'));
    }
    show_tempo(desk);
    show_forecast(desk);
    return ImGui::GetWindowHeight() / scaled(1);
}

}  // namespace gabion::render
