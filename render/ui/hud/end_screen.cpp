// At the end of a game: why it ended, how it went, and what may be done next.
#include <fmt/ranges.h>

#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/commands/commands.hpp"
#include "sim/describe/roster.hpp"
#include "sim/describe/story.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/scenario/nights.hpp"

namespace gabion::render {
namespace {

/// The best is kept for each scenario and difficulty.
void show_final_score(HudContext& hud) {
    const GameSource& source = hud.game.world.scenario.source;
    if (!hud.game.world.scenario.has_dawns || hud.frame.watches) return;
    const auto score =
        static_cast<std::int32_t>(std::min<std::int64_t>(scenario::score_of(hud.game, hud.frame.side), INT32_MAX));
    if (source.scenario.empty()) return show_text(fmt::format("Score {}.", score), kAccent);
    const std::string difficulty = source.difficulty ? hud.game.rules[source.difficulty].id : "normal";
    std::int32_t& best = hud.settings.best_scores[source.scenario + ' ' + difficulty];
    best = std::max(best, score);
    show_text(score == best ? fmt::format("Score {}, your best. Seed {}.", score, hud.game.world.seed)
                            : fmt::format("Score {}. Your best is {}. Seed {}.", score, best, hud.game.world.seed),
              kAccent);
}

void show_fallen(const Game& game, const Colony& colony) {
    if (colony.roll.empty()) return;
    ImGui::Separator();
    show_text("The roll of the fallen", kAccent);
    for (const Epitaph& fallen : colony.roll) {
        const std::string when =
            fallen.night > 0 ? fmt::format("Night {}", fallen.night) : "After " + duration_text(fallen.fell);
        show_text(
            fmt::format("{}: {}.", when, describe::death(game.rules, {{}, fallen.kind, fallen.name, {}}, fallen.cause)),
            kText, Font::small);
    }
    ImGui::Separator();
}

std::vector<Side> sides_of(const World& world) {
    std::vector<Side> sides;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (world.colony(side).present) sides.push_back(side);
    }
    return sides;
}

std::string title_for(const Frame& frame) {
    const World& world = frame.game.world;
    const Outcome outcome = world.colony(frame.side).outcome;
    if (frame.watches && world.over()) {
        std::vector<std::string> winners;
        for (const Side side : sides_of(world)) {
            if (world.colony(side).outcome == Outcome::won) winners.push_back(describe::side_name(frame.match, side));
        }
        return winners.empty() ? "Nobody has won" : fmt::format("Won by {}", fmt::join(winners, " and "));
    }
    switch (outcome) {
        case Outcome::won: return "Victory";
        case Outcome::lost: return "Defeat";
        case Outcome::drawn: return "A draw";
        case Outcome::running: break;
    }
    return "The game has stopped";
}

void show_graph(const World& world, std::string_view title, std::int32_t Standing::* figure) {
    std::int32_t most = 1;
    for (const Colony& colony : world.colonies) {
        for (const Standing& each : colony.history) most = std::max(most, each.*figure);
    }
    ImGui::Dummy(scaled(208, 104));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_Button), scaled(3));
    draw_text(list, {low.x + scaled(5), low.y + scaled(1)}, fmt::format("{}, 0 to {}", title, most), kFaintText);
    const std::string length = duration_text(world.tick);
    draw_text(list, {high.x - text_width(length) - scaled(5), low.y + scaled(1)}, length, kFaintText);
    for (const Side side : sides_of(world)) {
        // Each side is a little apart, so that two equal lines can both be seen.
        const float foot = high.y - scaled(1 + 2 * real(side.value));
        for (const Standing& each : world.colony(side).history)
            list.PathLineTo(
                {blend(low.x + scaled(4), high.x - scaled(4), real(share(each.tick, std::max(1_ticks, world.tick)))),
                 foot - scaled(76) * real(each.*figure) / real(most)});
        list.PathStroke(packed(tint_of(side).lit(1.15F)), 0, scaled(1.8F));
    }
}

void show_figures_row(std::string_view name, Tint tint, std::initializer_list<std::string> cells) {
    show_text_line(name, 190, tint, Font::small);
    for (float left = 210; const std::string& cell : cells) {
        ImGui::SameLine(scaled(std::exchange(left, left + 88)));
        show_text(cell, name.empty() ? kFaintText : kText, Font::small);
    }
}

void show_sides_figures(const Frame& frame) {
    const World& world = frame.game.world;
    show_graph(world, "Tickets", &Standing::tickets);
    ImGui::SameLine();
    show_graph(world, "Points held", &Standing::points);
    ImGui::SameLine();
    show_graph(world, "On their feet", &Standing::strength);
    ImGui::Dummy({1, 1});
    show_figures_row("", kFaintText, {"Points taken", "Killed", "Lost", "Reinforced by", "Shots that hit"});
    for (const Side side : sides_of(world)) {
        const Colony& colony = world.colony(side);
        show_figures_row(
            describe::side_name(frame.match, side), blend(tint_of(side), kText, 0.4F),
            {fmt::to_string(colony.points_taken), fmt::to_string(colony.enemies_killed), fmt::to_string(colony.fallen),
             fmt::to_string(colony.reinforced), fmt::format("{} of {}", colony.tally.hits, colony.tally.shots)});
    }
}

void show_players_figures(const HudContext& hud) {
    ImGui::Separator();
    ImGui::Dummy({1, 1});
    show_figures_row("", kFaintText, {"Orders given", "Works planned"});
    for (const Player& player : hud.frame.match.roster) {
        if (player.role == Role::player)
            show_figures_row(player.name, hud.tint_for(player),
                             {fmt::to_string(player.orders_given), fmt::to_string(player.works_planned)});
    }
}

void show_reasons(const Frame& frame) {
    const World& world = frame.game.world;
    const Colony& colony = world.colony(frame.side);
    if (colony.outcome == Outcome::running)
        show_text(capitalised(frame.stoppage) + '.');
    else if (!frame.watches || world.colony_count() == 1)
        show_text(describe::ending(frame.game, frame.side));
    if (world.scenario.has_tickets) {
        for (const Side side : sides_of(world))
            show_text(describe::fate_of(world, side, describe::side_name(frame.match, side)),
                      blend(tint_of(side), kText, 0.4F));
        return;
    }
    std::int32_t theirs = -colony.fallen;
    for (const Colony& each : world.colonies) theirs += each.fallen;
    show_text(fmt::format("After {}, {} of ours and {} of theirs are dead.", duration_text(world.tick), colony.fallen,
                          theirs),
              kFaintText);
}

/// True if the player asks to look at the field.
bool show_next_steps(HudContext& hud) {
    const Frame& frame = hud.frame;
    const World& world = hud.game.world;
    Requests& requests = hud.requests.queued();
    const bool may_play_on =
        !frame.watches && frame.stoppage.empty() && commands::check(hud.game, frame.side, order::PlayOn{});
    if (!frame.next_mission.empty() && !frame.net && button("The next mission", -1, true)) requests.next_mission = true;
    if (!frame.next_mission.empty() && frame.net && frame.match.is_run_by(frame.seat) &&
        button("The next mission, together", -1, true)) {
        const GameOptions& now = frame.match.lobby.options;
        hud.requests.request(frame, match_request::Configure{{.scenario = std::string(frame.next_mission),
                                                              .mods = now.mods,
                                                              .difficulty = now.difficulty,
                                                              .seed = now.seed + 1}});
    }
    if (may_play_on && button("Play on without end", -1, true)) hud.requests.issue(frame, order::PlayOn{});
    if (frame.net && frame.stoppage.empty() && world.over()) show_way_to_lobby(hud);
    if (frame.net && frame.stoppage.empty() && !world.over() && frame.match.lasts)
        show_text("The others are still playing. Stay and watch, and there may be a rematch.", kAccent);
    // Looking away would lose the offer to play on.
    const bool looks_away = !may_play_on && button("Look at the field", -1);
    if (!world.settlement.chronicle.empty() && button("Read the chronicle", -1))
        hud.panels.book_page = BookPage::chronicle;
    if (frame.has_replay && button("Watch replay", -1)) requests.watch_replay = true;
    const bool is_alone = !frame.net && !frame.replay;
    if (world.colony(frame.side).outcome == Outcome::lost && is_alone && !frame.returns_to_editor &&
        button("Load the latest save", -1))
        requests.load_latest = true;
    if (is_alone && !world.scenario.source.scenario.empty() &&
        button(world.script.objectives.empty() ? "The same seed again" : "Try it again", -1))
        requests.restart = true;
    if (button(frame.way_out("Main menu"), -1)) requests.leave = true;
    return looks_away;
}

}  // namespace

void show_way_to_lobby(HudContext& hud) {
    const Match& match = hud.frame.match;
    if (!match.is_run_by(hud.frame.seat))
        show_text("Stay for a rematch: you will be taken back to the lobby.", kAccent);
    else if (button(match.lobby.is_preparing ? "One moment" : "Back to the lobby, for a rematch", -1, true))
        hud.requests.request(hud.frame, match_request::Configure{match.lobby.options});
    if (match.lobby.error.empty() || !match.is_run_by(hud.frame.seat)) return;
    show_text(capitalised(match.lobby.error) + '.', kDanger, Font::small);
    if (!match.lobby.scenarios.empty() && button("Back to the lobby, for another game", -1))
        hud.requests.request(hud.frame, match_request::Configure{{.scenario = match.lobby.scenarios.front().id}});
}

bool show_end(HudContext& hud) {
    const World& world = hud.game.world;
    const bool is_contest = world.scenario.has_tickets;
    ImGui::SetNextWindowSizeConstraints({},
                                        {FLT_MAX, scaled(is_contest || !world.script.objectives.empty() ? 560 : 460)});
    const Panel panel("end", {0.5F, 0.48F},
                      {is_contest ? 660.F : (hud.frame.net || !world.script.objectives.empty() ? 440.F : 380.F), 0});
    show_text(title_for(hud.frame), kAccent, Font::heading);
    show_reasons(hud.frame);
    show_objectives(hud, Font::text);
    if (!hud.frame.next_mission.empty()) show_survivors(hud);
    show_final_score(hud);
    if (is_contest) show_sides_figures(hud.frame);
    if (hud.frame.net) show_players_figures(hud);
    if (!is_contest) show_fallen(hud.game, world.colony(hud.frame.side));
    ImGui::Dummy(scaled(1, 4));
    return show_next_steps(hud);
}

}  // namespace gabion::render
