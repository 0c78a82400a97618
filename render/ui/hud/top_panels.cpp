// In the top corners: the stock and the clock.
#include "render/ui/hud/alerts.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/commands/commands.hpp"
#include "sim/core/lists.hpp"
#include "sim/describe/roster.hpp"
#include "sim/describe/story.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/research.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/nights.hpp"

namespace gabion::render {
namespace {

/// What a colony's standing orders make or use is shown even when there is none.
bool is_staple(const Game& game, Ref<ItemDef> item) {
    const auto is_it = [&](const Goods& goods) { return goods.kind == item; };
    const std::vector<Goods>& dug = game.rules[game.tuning().spoil].yield;
    return game.world.stores.size() > 0 &&
           (std::any_of(dug.begin(), dug.end(), is_it) ||
            std::any_of(game.rules.recipes.rows.begin(), game.rules.recipes.rows.end(), [&](const RecipeDef& recipe) {
                return recipe.keep > 0 && recipe.availability.with == Feature::always &&
                       is_available(game, recipe.availability) &&
                       (recipe.output.kind == item || std::any_of(recipe.inputs.begin(), recipe.inputs.end(), is_it));
            }));
}

/// For each item, how many packets of it the side's people have unpacked and not yet fired.
std::vector<std::int64_t> packets_carried(const Game& game, Side side) {
    std::vector<std::int64_t> packets(game.rules.items.rows.size());
    for (const Unit& unit : game.world.units) {
        const Arm* gun = unit.side == side ? colony::gun_of(game.rules, unit) : nullptr;
        if (gun == nullptr || !game.rules[gun->weapon].ammo) continue;
        const WeaponDef& weapon = game.rules[gun->weapon];
        packets[weapon.ammo.value] += (gun->loaded + gun->spare + weapon.rounds_each - 1) / weapon.rounds_each;
    }
    return packets;
}

void show_waves(const HudContext& hud, std::span<const Wave> waves) {
    for (const Wave& wave : waves) {
        show_text(fmt::format("{}, {}", wave.title, describe::approach(hud.game.rules, wave)), kFaintText, Font::small);
        tooltip(wave.title, fmt::format("{}\n{}", amounts_text(hud.game.rules, wave.raiders),
                                        amounts_text(hud.game.rules, wave.vehicles)));
    }
}

void show_outposts(HudContext& hud) {
    for (const Outpost& outpost : hud.game.world.scenario.outposts) {
        if (!outpost.has_come) continue;
        const Edge edge = edge_toward(hud.game.world.colony(hud.frame.side).home, outpost.site);
        show_text(fmt::format("{}, {}", outpost.title, name_of(edge)), kAccent, Font::small);
        if (ImGui::IsItemClicked()) hud.camera.look_at(middle_of(outpost.site));
        tooltip(
            outpost.title,
            fmt::format("Held by {}, with {}. Left alone, they will attack at dusk. Click to go there.",
                        amounts_text(hud.game.rules, outpost.guards),
                        outpost.loot.empty() ? "nothing worth taking" : amounts_text(hud.game.rules, outpost.loot)));
    }
}

/// With others playing it is a vote, and says who has voted.
void show_clock_vote(HudContext& hud, std::string_view label, std::string_view help) {
    const Match& match = hud.frame.match;
    const auto [votes, needed] = match.votes_for(Proposal::call_night, hud.frame.side);
    if (button(needed > 1 ? fmt::format("{}: {} of {}", label, votes, needed) : std::string(label), -1, votes > 0))
        hud.requests.propose(hud.frame, Proposal::call_night);
    tooltip(needed > 1 ? "It takes a majority" : "Ready early?", help);
    for (const Player& player : match.roster) {
        if (player.is_playing() && player.is_for(Proposal::call_night))
            show_text(player.name + " is for it.", tint_of(player.seat), Font::small);
    }
}

/// The wave that is on the field, and what is still to come tonight.
void show_night(HudContext& hud) {
    const World& world = hud.game.world;
    const Wave& latest = world.scenario.latest_waves.back();
    show_text(fmt::format("Night {}: hold until dawn", latest.night), kDanger);
    show_waves(hud, {&latest, 1});
    if (const std::vector<Wave> rest = scenario::next_attack(world.scenario);
        !rest.empty() && rest.front().night == latest.night) {
        show_text("More in " + duration_text(rest.front().at - world.clock()));
        show_waves(hud, rest);
    }
    if (!hud.frame.watches && commands::check(hud.game, hud.frame.side, order::CallNight{}))
        show_clock_vote(hud, "Wait for dawn", "Moves the clock on to the morning.");
}

void show_next_attack(HudContext& hud) {
    const World& world = hud.game.world;
    const std::vector<Wave> attack = scenario::next_attack(world.scenario);
    const Tick left = attack.front().at - world.clock();
    show_text(
        fmt::format("{} in {}", attack.front().night > 0 ? fmt::format("Night {}", attack.front().night) : "Attack",
                    duration_text(left)),
        left < kSecond * 20 ? kDanger : kText);
    show_waves(hud, attack);
    show_outposts(hud);
    // At dawn this takes the place of the button that brought it, so it waits for the morning's choice.
    if (hud.frame.watches || !hud.frame.match.started || !world.script.objectives.empty() ||
        !world.colony(hud.frame.side).offers.empty() || !commands::check(hud.game, hud.frame.side, order::CallNight{}))
        return;
    show_clock_vote(hud, attack.front().night > 0 ? "Call the night" : "Call them on",
                    "Moves the clock on to just before the attack. The time is not spent working.");
}

void show_score(const HudContext& hud) {
    const World& world = hud.game.world;
    if (world.tick < world.scenario.truce)
        show_text("Truce for " + duration_text(world.scenario.truce - world.tick));
    else if (world.scenario.time_limit > 0_ticks)
        show_text(duration_text(std::max(0_ticks, world.scenario.time_limit - world.tick)) + " left");
    const auto show_figures = [](std::string_view tickets, std::string_view points, Tint tint) {
        for (const auto& [left, text] : {std::pair{108.F, tickets}, {154.F, points}}) {
            ImGui::SameLine(scaled(left));
            show_text(text, tint, Font::small);
            tooltip(
                "Tickets and points",
                "A side loses tickets for as long as it holds fewer points than another. Allies hold theirs together.");
        }
    };
    ImGui::Dummy({1, 1});
    show_figures("Tickets", "Points", kFaintText);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Colony& colony = world.colony(side);
        if (!colony.present) continue;
        const Tint tint = blend(tint_of(side), kText, 0.4F);
        const bool is_out = colony.outcome == Outcome::lost;
        show_text_line(
            describe::side_name(hud.frame.match, side) + (side == hud.frame.side && !hud.frame.watches ? " (us)" : ""),
            95, tint, Font::small);
        show_figures(is_out ? "out" : fmt::to_string(colony.tickets), fmt::to_string(world.points_held(side)), tint);
    }
    const Tick period = world.scenario.reinforcements.period;
    if (period == 0_ticks || world.tick < world.scenario.truce || hud.frame.sees_all) return;
    progress_bar(real(share(world.colony(hud.frame.side).draft_progress, period)), kAccent, "Reinforcements");
    tooltip("Reinforcements",
            "Men and supplies come to your home. They come faster for each point that you hold, while you "
            "are behind on tickets, and while the enemy is at your door.");
}

void show_attack_under_way(const HudContext& hud) {
    // Raiders who withdraw are routed, and so no longer able.
    const auto fights_on = [](const Unit& unit) { return unit.side == kRaiders && unit.able(); };
    if (count_where(hud.game.world.units, fights_on) == 0)
        show_text("They are falling back", kAccent);
    else
        show_text(is_enemy_in_sight(hud) ? "Under attack" : "They are out there somewhere", kDanger);
}

void show_forecast(HudContext& hud) {
    const World& world = hud.game.world;
    if (world.scenario.has_tickets) {
        show_score(hud);
    } else if (!world.scenario.latest_waves.empty() && world.scenario.has_dawns &&
               world.scenario.latest_waves.back().night > world.scenario.dawns) {
        show_night(hud);
    } else if (!world.scenario.lessons.empty() && !world.scenario.waves.empty() &&
               world.scenario.waves.back().at - world.clock() > kSecond * 60) {
        show_text("They will wait for you", kFaintText);
    } else if (!world.scenario.waves.empty()) {
        show_next_attack(hud);
    } else if (hud.game.caches.contacts.strength[kRaiders.value] > 0 && !world.scenario.sent.empty()) {
        show_attack_under_way(hud);
    } else if (const Ref<AttackDef> plan = world.settlement.director.offensive.plan) {
        show_text(hud.game.rules[plan].name + " is not over", kDanger);
    } else if (world.script.objectives.empty() && world.scenario.armies.empty() &&
               !world.settlement.director.temperament) {
        show_text("No more attacks are coming", kFaintText);
    }
    if (world.scenario.waves.empty() && world.settlement.director.temperament) show_outposts(hud);
    if (!world.script.objectives.empty()) {
        show_objectives(hud, Font::small);
        if (button("Briefing", -1)) hud.panels.modal = Modal::briefing;
    }
    if (const Fixed morale = world.colony(hud.frame.side).morale; morale < kOne) {
        progress_bar(real(morale), morale < hud.game.tuning().rallies_at ? kDanger : kAccent, "Morale");
        tooltip("Morale",
                "It falls with each casualty, and near the bottom people run. It recovers in a lull, and the commander "
                "rallies those near him.");
    }
}

void show_speed_buttons(HudContext& hud) {
    struct Choice {
        Action action;
        std::string_view sprite;
        std::string_view name;
        bool lit;
    };
    const Match& match = hud.frame.match;
    for (const Choice& choice :
         {Choice{Action::pause, "icon_pause", "Pause. Orders still work", match.paused},
          {Action::speed_1, "icon_speed_1", "Real time", !match.paused && match.speed == 1},
          {Action::speed_2, "icon_speed_2", "Twice as fast", !match.paused && match.speed == 2},
          {Action::speed_3, "icon_speed_3", "Four times as fast", !match.paused && match.speed > 2}}) {
        if (icon_button(hud.icons, {.sprite = choice.sprite, .lit = choice.lit}, {32, 26}))
            hud.actions.perform(hud.frame, choice.action);
        tooltip(choice.name, hud.settings.key_name(choice.action));
        ImGui::SameLine();
    }
    if (icon_button(hud.icons, {"icon_menu"}, {32, 26})) hud.panels.menu_open = !hud.panels.menu_open;
    tooltip("Menu", hud.settings.key_name(Action::back));
}

}  // namespace

void show_stock(HudContext& hud) {
    constexpr std::int32_t kColumns = 3;
    const std::vector<std::int64_t> counts = colony::count_stock(hud.game, hud.frame.side);
    if (std::all_of(counts.begin(), counts.end(), [](std::int64_t count) { return count == 0; })) return;
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(184)});
    const Panel panel("stock", {0, 0}, {kRightPanelWidth, 0});
    const std::vector<std::int64_t> unpacked = packets_carried(hud.game, hud.frame.side);
    for (std::int32_t shown = 0; const ItemDef& item : hud.game.rules.items.rows) {
        const std::int64_t carried = unpacked[hud.game.rules.items.ref(item).value];
        const std::int64_t count = counts[hud.game.rules.items.ref(item).value];
        if (count == 0 && !is_staple(hud.game, hud.game.rules.items.ref(item))) continue;
        if (const std::int32_t column = shown++ % kColumns; column > 0) ImGui::SameLine(scaled(8 + 62 * real(column)));
        ImGui::BeginGroup();

        icon(hud.icons.of(hud.game.rules.items.ref(item)), 20);
        ImGui::SameLine();
        show_text(fmt::to_string(count + carried), count + carried > 0 ? kText : kDanger);
        ImGui::EndGroup();
        tooltip(item.name, carried > 0
                               ? fmt::format("{} packed, and {} opened and in the pouches.", count, carried)
                               : "What can be reached: in stockpiles, being carried, or lying out in the country.");
    }
}

float show_clock(HudContext& hud) {
    const World& world = hud.game.world;
    const Rules& rules = hud.game.rules;
    const Panel panel("clock", {1, 0}, {kRightPanelWidth, 0});
    show_text(clock_text(time_of_day(world, rules).of(std::int64_t{24} * 12) * 5), kText, Font::heading);
    if (world.sky.weather) {
        constexpr std::array kWinds{"west", "north-west", "north", "north-east",
                                    "east", "south-east", "south", "south-west"};
        ImGui::SameLine(scaled(76));
        ImGui::AlignTextToFramePadding();
        show_text(rules[world.sky.weather].name, kFaintText);
        tooltip(rules[world.sky.weather].name,
                fmt::format("Wind from the {} at {} m/s. Fog settles to {}.", kWinds[facing_of(world.sky.wind)],
                            metres_text({wind_speed(world, rules).value}), length_text(base_fog(world, rules))));
    }
    show_speed_buttons(hud);
    show_settlement_news(hud);
    show_forecast(hud);
    return unscaled(ImGui::GetWindowHeight());
}

}  // namespace gabion::render
