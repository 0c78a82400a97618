#include "render/ui/hud/lobby_panel.hpp"

#include <charconv>

#include "render/ui/widgets/line_ups.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/match/request_handler.hpp"

namespace gabion::render {
namespace {

constexpr float kPlayersWidth = 590;
constexpr float kLobbyHeight = 610;

/// A row of buttons. The last leaves the option to the scenario, or shows a value that none of the others has.
template <class Label>
void choose_number(std::string_view title, std::vector<std::int32_t> values, std::int32_t present, std::int32_t& option,
                   Label label) {
    std::vector<std::string> labels(values.size());
    std::transform(values.begin(), values.end(), labels.begin(), label);
    const auto lit = static_cast<std::size_t>(std::find(values.begin(), values.end(), present) - values.begin());
    labels.push_back(lit == values.size() ? label(present) : "Usual");
    values.push_back(GameOptions::kUsual);
    row_label(title);
    if (const auto pressed = choice_buttons(labels, lit, 58); pressed && pressed != lit) option = values[*pressed];
}

template <class Def>
void choose_row(std::string_view title, const Table<Def>& table, Ref<Def> present, std::string& option) {
    std::vector<std::string> names(table.rows.size());
    std::transform(table.rows.begin(), table.rows.end(), names.begin(), [](const Def& row) { return row.name; });
    row_label(title);
    if (const auto pressed = choice_buttons(names, present.value)) option = table.rows[*pressed].id;
}

std::string number_label(std::int32_t number) { return fmt::to_string(number); }
std::string time_label(std::int32_t seconds) { return seconds == 0 ? "None" : clock_text(seconds); }

void show_scenarios(const Lobby& lobby, GameOptions& options) {
    std::vector<std::string> titles;
    std::optional<std::size_t> lit;
    for (const ScenarioChoice& each : lobby.scenarios) {
        if (each.id == options.scenario) lit = titles.size();
        titles.push_back(each.title);
    }
    row_label("Game");
    if (titles.empty()) ImGui::NewLine();
    if (const auto pressed = choice_buttons(titles, lit); pressed && pressed != lit)
        options = {.scenario = lobby.scenarios[*pressed].id, .mods = options.mods, .seed = options.seed};
}

void show_mod_choices(const Lobby& lobby, GameOptions& options) {
    // One that the host lacks can still be turned off.
    std::vector<std::string> mods = lobby.mods;
    std::copy_if(options.mods.begin(), options.mods.end(), std::back_inserter(mods),
                 [&](const std::string& mod) { return std::count(lobby.mods.begin(), lobby.mods.end(), mod) == 0; });
    if (mods.empty()) return;
    row_label("Mods");
    for (std::size_t each = 0; each < mods.size(); ++each) {
        const std::string& mod = mods[each];
        const bool is_on = std::count(options.mods.begin(), options.mods.end(), mod) > 0;
        if (each % 4 > 0)
            ImGui::SameLine();
        else if (each > 0)
            row_label("");
        if (button(mod, 110, is_on) && std::erase(options.mods, mod) == 0) options.mods.push_back(mod);
        tooltip(mod, "The host's tables come with the game, so nobody else needs the mod.");
    }
}

void show_contest_options(const World& world, GameOptions& options) {
    if (world.scenario.source.terrain && !world.scenario.points.empty()) {
        const bool has_teams = std::any_of(world.scenario.teams.begin(), world.scenario.teams.end(),
                                           [](std::uint8_t team) { return team != kNoTeam; });
        if (const auto pressed = choose_line_up(has_teams ? kLineUps.size() - 1 : world.colony_count() - 2)) {
            options.colonies = kLineUps[*pressed].colonies;
            options.teams = kLineUps[*pressed].teams;
        }
    }
    choose_number("Truce", {0, 60, 180, 300}, world.scenario.truce / kSecond, options.truce_seconds, time_label);
    choose_number("Tickets", {50, 100, 250, 500}, world.scenario.tickets, options.tickets, number_label);
    choose_number("Time limit", {0, 600, 1200, 1800, 3600}, world.scenario.time_limit / kSecond,
                  options.time_limit_seconds, time_label);
}

void show_start_buttons(HudContext& hud) {
    const Frame& frame = hud.frame;
    const Player* own = frame.match.find(frame.seat);
    if (frame.match.is_run_by(frame.seat)) {
        const bool may_start =
            match_rules::check(frame.match, hud.game.world, frame.seat, match_request::Start{}).has_value();
        if (button("Start", 170, may_start)) hud.requests.request(frame, match_request::Start{});
        ImGui::SameLine();
    } else if (own != nullptr && !frame.watches) {
        if (button(own->ready ? "Not ready after all" : "Ready", 170, !own->ready))
            hud.requests.request(frame, match_request::Ready{!own->ready});
        ImGui::SameLine();
    }
    if (button("Leave", 100)) hud.requests.queued().leave = true;
}

}  // namespace

void LobbyPanel::show_map_options(HudContext& hud, GameOptions& options) {
    const World& world = hud.game.world;
    const Rules& rules = hud.game.rules;
    const GameSource& source = world.scenario.source;
    if (!world.scenario.has_tickets)
        choose_row("Difficulty", rules.difficulties,
                   source.difficulty ? source.difficulty : rules.difficulties.find("normal"), options.difficulty);
    if (source.terrain) {
        choose_row("Country", rules.maps, source.terrain, options.terrain);
        choose_number("Size", {64, 128, 256, 512, 1024}, world.bounds().width(), options.size, number_label);
        choose_number("Supplies", {50, 100, 200, 400},
                      options.supplies_pct == GameOptions::kUsual ? 100 : options.supplies_pct, options.supplies_pct,
                      [](std::int32_t percent) { return fmt::format("{}%", percent); });
    }
    row_label("Seed", 165);
    text_field("##seed", seed_, 18);
    std::erase_if(seed_, [](char letter) { return letter < '0' || letter > '9'; });
    if (ImGui::IsItemDeactivated()) std::from_chars(seed_.data(), seed_.data() + seed_.size(), options.seed);
    if (!ImGui::IsItemActive()) seed_ = fmt::to_string(options.seed);
    ImGui::SameLine();
    if (button("Another", 80))
        options.seed =
            floored(scatter(ImGui::GetFrameCount(), static_cast<std::int32_t>(options.seed % 1'000'000)) * 1e6F);
}

void LobbyPanel::show_game(HudContext& hud) {
    constexpr float kPictureSide = 230;
    const Frame& frame = hud.frame;
    const World& world = hud.game.world;
    const Lobby& lobby = frame.match.lobby;
    if (preview_.is_empty()) preview_.survey(hud.game);
    preview_.draw(hud.icons, ImGui::GetCursorScreenPos(), kPictureSide, lobby.is_preparing || frame.net->download);
    ImGui::Dummy(scaled(kPictureSide, kPictureSide));
    ImGui::SameLine();
    ImGui::BeginGroup();
    show_text(world.scenario.name, kAccent, Font::heading);
    show_text(ellipsized(split(world.scenario.briefing, '\n').front(), scaled(1800), Font::text));
    if (world.tick > 0_ticks) show_text("A saved game, after " + duration_text(world.tick) + '.', kAccent);
    const bool leads = frame.match.is_run_by(frame.seat);
    const Player* leader = frame.match.find(frame.match.is_served ? frame.match.leader : frame.match.host);
    if (!leads)
        show_text(leader != nullptr ? leader->name + " chooses the game." : "The server's admin chooses the game.",
                  kFaintText);
    if (!lobby.error.empty()) show_text(capitalised(lobby.error) + '.', kDanger, Font::small);
    ImGui::EndGroup();

    GameOptions options = lobby.options;
    ImGui::BeginDisabled(!leads);
    show_scenarios(lobby, options);
    if (world.tick == 0_ticks) {
        if (world.scenario.has_tickets) show_contest_options(world, options);
        show_map_options(hud, options);
        show_mod_choices(lobby, options);
    }
    ImGui::EndDisabled();
    if (options != lobby.options) hud.requests.request(frame, match_request::Configure{options});
}

void LobbyPanel::show(HudContext& hud, PlayersPanel& players, ChatBox& chat) {
    const Panel panel("lobby", {0.5F, 0.5F}, {1180, kLobbyHeight});
    ImGui::BeginChild("players", scaled(kPlayersWidth, 0));
    show_text("Lobby", kAccent, Font::heading);
    players.show_invite(hud);
    ImGui::Separator();
    ImGui::BeginChild("seats", scaled(0, 240));
    players.show_seats(hud);
    ImGui::EndChild();
    chat.show(hud, unscaled(ImGui::GetContentRegionAvail().y - 2 * ImGui::GetFrameHeightWithSpacing()) - 6);
    show_start_buttons(hud);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("game");
    show_game(hud);
    ImGui::EndChild();
}

}  // namespace gabion::render
