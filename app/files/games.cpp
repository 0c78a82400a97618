#include "app/files/games.hpp"

#include <fstream>

#include "app/files/campaigns.hpp"
#include "app/files/mods.hpp"
#include "app/files/outputs.hpp"
#include "app/files/picture.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/text_file.hpp"
#include "sim/commands/commands.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/persist/replay_export.hpp"
#include "sim/scenario/veterans.hpp"

namespace gabion::files {
namespace {

auto naming(std::string_view doing, const Path& path) {
    return
        [lead = fmt::format("cannot {} {}: ", doing, shown(path))](const std::string& cause) { return lead + cause; };
}

Status apply_teams(const Opening& opening, scenario::Setup& setup) {
    setup.scenario.teams = {};
    for (std::uint8_t number = 0; const std::string_view team : split(opening.teams, ',')) {
        ++number;
        for (const std::string_view word : split(team, '+')) {
            const std::int32_t side = trimmed(word).size() == 1 ? trimmed(word)[0] - '0' : 0;
            if (side < kFirstSide.value || side > kLastSide.value || setup.scenario.teams[side] != kNoTeam)
                return fail("teams are written as 1+2,3+4, with each side from 1 to {} at most once, not {}",
                            kLastSide.value, in_quotes(opening.teams));
            setup.scenario.teams[side] = number;
            if (setup.mirrored && !opening.colonies) setup.colonies = std::max(setup.colonies, side);
        }
    }
    return {};
}

/// For what only the opened game can tell.
Status check_overrides(const Opening& opening, const World& world) {
    const Tick limit = world.scenario.time_limit;
    if ((opening.truce_seconds || opening.time_limit_seconds) && limit > 0_ticks && world.scenario.truce >= limit)
        return fail("the truce of {} s would last to the time limit of {} s", world.scenario.truce / kSecond,
                    limit / kSecond);
    bool has_enemy = false;
    for (Side side = kFirstSide; !opening.teams.empty() && side <= kLastSide; ++side.value) {
        if (world.scenario.teams[side.value] != kNoTeam && !world.colony(side).present)
            return fail("the teams name side {}, which is not in this game", side.value);
        has_enemy = has_enemy || (world.colony(side).present && !world.friendly(kFirstSide, side));
    }
    if (!opening.teams.empty() && !has_enemy && world.scenario.has_tickets)
        return fail("the teams leave nobody to play against");
    return {};
}

Status apply_contest(const Opening& opening, scenario::Setup& setup) {
    const auto check_range = [](std::string_view what, std::optional<std::int32_t> value, std::int32_t least,
                                std::int32_t most) -> Status {
        if (value && (*value < least || *value > most))
            return fail("{} is from {} to {}, not {}", what, least, most, *value);
        return {};
    };
    GABION_TRY(check_range("the number of colonies", opening.colonies, 2, kLastSide.value));
    GABION_TRY(check_range("the truce, in seconds,", opening.truce_seconds, 0, kLongestContest));
    GABION_TRY(check_range("the time limit, in seconds,", opening.time_limit_seconds, 0, kLongestContest));
    GABION_TRY(check_range("the number of tickets", opening.tickets, 1, kMostTickets));
    GABION_TRY(check_range("the share of supplies", opening.supplies_pct, 0, kMostSuppliesPct));
    if (opening.tickets && setup.scenario.victory != Victory::tickets) return fail("it is not won by tickets");
    if (opening.supplies_pct && !setup.drawing.cells.empty()) return fail("it has a drawn map, and so no supplies");
    if (opening.truce_seconds) setup.scenario.truce = kSecond * *opening.truce_seconds;
    if (opening.time_limit_seconds) setup.scenario.time_limit = kSecond * *opening.time_limit_seconds;
    setup.tickets = opening.tickets.value_or(setup.tickets);
    setup.plenty = Fixed::ratio(opening.supplies_pct.value_or(100), 100);
    return opening.teams.empty() ? Status() : apply_teams(opening, setup);
}

Status apply_overrides(const Opening& opening, const Rules& rules, scenario::Setup& setup) {
    setup.seed = opening.seed.value_or(setup.seed);
    if (opening.colonies && !setup.mirrored)
        return fail("only a scenario with a mirrored map takes a number of colonies");
    setup.colonies = opening.colonies.value_or(setup.colonies);
    GABION_TRY(apply_contest(opening, setup));
    if (opening.soldiers && setup.scenario.armies.empty()) return fail("it has no armies");
    for (Army& army : setup.scenario.armies) {
        if (opening.soldiers)
            army.strength = std::max(1, *opening.soldiers / static_cast<std::int32_t>(setup.scenario.armies.size()));
        army.is_engaged = army.is_engaged || opening.is_engaged;
    }
    if (!opening.difficulty.empty()) {
        setup.difficulty = rules.difficulties.find(opening.difficulty);
        if (!setup.difficulty)
            return fail("there is no difficulty {}; there are {}", in_quotes(opening.difficulty),
                        joined(rules.difficulties.ids(), ", "));
    }
    if (!setup.drawing.cells.empty() &&
        (opening.size || !opening.terrain.empty() || !opening.heightmap.empty() || !opening.relief.empty())) {
        return fail("it has a drawn map, so it takes no size, terrain, heightmap or relief");
    }
    if (!opening.relief.empty()) {
        const std::int32_t most = scenario::kGreatestRelief / kTileSide;
        const std::optional<Decimal> relief = Decimal::parse(opening.relief);
        if (!relief || *relief < Decimal{} || relief->millionths > most * std::int64_t{1'000'000})
            return fail("the relief is from 0 to {} metres, not {}", most, in_quotes(opening.relief));
        setup.relief = relief->as_metres();
    }
    setup.size = opening.size.value_or(setup.size);
    if (!opening.terrain.empty()) {
        setup.map = rules.maps.find(opening.terrain);
        if (!setup.map)
            return fail("there is no terrain {}; there are {}", in_quotes(opening.terrain),
                        joined(rules.maps.ids(), ", "));
    }
    return {};
}

Result<persist::Restored> restore(const Path& path) {
    GABION_TRY(check_readable(path, UINTMAX_MAX));
    GABION_TRY(persist::read_header(first_bytes(path, persist::Header::kSize), persist::FileKind::save)
                   .map_error(naming("load", path)));
    const auto bytes = read_file(path, kLargestSaveFile);
    GABION_TRY(bytes);
    return persist::read_save(*bytes).map_error(naming("load", path));
}

Status update_tables(Game& game, const Content& content) {
    const auto rules =
        read_rules(content).and_then([&](const Rules& enabled) { return rules_for(enabled, game.world); });
    GABION_TRY(rules);
    if (rules->fingerprint == game.rules.fingerprint) {
        game.rules.sources = rules->sources;
        return {};
    }
    const Command reload = order::ReloadRules{rules->fingerprint, rules->as_files()};
    GABION_TRY(describe::in_words(game.rules, commands::check(game, kFirstSide, reload)));
    commands::apply(game, kFirstSide, reload);
    game.gather_contacts();
    return {};
}

Result<persist::Restored> resume(const Path& path, const Opening& opening, const Content& content) {
    auto saved = restore(path);
    GABION_TRY(saved);
    if (opening != Opening{.source = opening.source,
                           .mods = opening.mods,
                           .follows_progress = opening.follows_progress,
                           .updates_save = opening.updates_save})
        return fail(
            "{} is a save, so its seed, map, difficulty and colonies cannot be changed, nor its teams or limits",
            shown(path));
    if (opening.updates_save) {
        GABION_TRY(update_tables(saved->game, content).map_error(naming("apply those mods to", path)));
    }
    return saved;
}

Status bring_survivors(const Opening& opening, const Content& content, Game& game) {
    Path save = opening.after;
    if (save.empty() && opening.follows_progress) save = win_before(content, composed(opening.source));
    if (save.empty()) return {};
    const auto before = restore(save);
    GABION_TRY(before);
    if (before->game.world.colony(kFirstSide).outcome != Outcome::won)
        return fail("{} is not a game that has been won, so nobody comes on from it", shown(save));
    scenario::carry_over(game, before->game);
    return {};
}

Game game_of(persist::Restored restored) { return std::move(restored.game); }

}  // namespace

std::vector<ListedScenario> list_scenarios(const Content& content) {
    std::vector<ListedScenario> listed;
    for (const ModFolder& mod : content) {
        for (const auto& [name, path] : mod.scenarios) {
            const std::string& id = name;
            std::erase_if(listed, [&](const ListedScenario& each) { return each.id == id; });
            listed.push_back({id, path});
        }
    }
    Problems reported_by_check;
    for (const Campaign& campaign : read_campaigns(content, reported_by_check)) {
        for (const ListedScenario& mission : campaign.missions) {
            std::erase_if(listed,
                          [&](const ListedScenario& each) { return !each.is_mission && each.path == mission.path; });
            listed.push_back(mission);
        }
    }
    return listed;
}

Result<Path> find_scenario(const std::string& source, const Content& content) {
    std::vector<std::string_view> ids;
    const std::vector<ListedScenario> listed = list_scenarios(content);
    for (const ListedScenario& scenario : listed) {
        if (scenario.id == composed(source)) return scenario.path;
        ids.push_back(scenario.id);
    }
    if (const FilesById files = files_in_use(content, &ModFolder::scenarios); files.contains(composed(source)))
        return files.at(composed(source));
    std::error_code error;
    const bool names_campaign =
        files_in_use(content, &ModFolder::campaigns).contains(std::string(split(source, '/').front()));
    if ((source.find_first_of("./\\") != std::string::npos && !names_campaign) ||
        std::filesystem::exists(source, error))
        return Path(source);
    return fail("there is no scenario or file called {}; the scenarios are {}", in_quotes(source), joined(ids, ", "));
}

Result<scenario::Setup> read_scenario(const ListedScenario& listed, const Rules& rules) {
    return read_file(listed.path, kLargestScenarioFile).and_then([&](const std::string& text) {
        return parse_scene(text, listed.id, rules);
    });
}

persist::FileKind kind_of_file(const Path& path) { return persist::kind_of(first_bytes(path, persist::Header::kSize)); }

bool is_replay(const Path& path) { return kind_of_file(path) == persist::FileKind::replay; }

Result<Game> open_save(const Path& path) { return restore(path).map(game_of); }

bool had_password(const Path& path) {
    const auto saved = restore(path);
    return saved && saved->match.has_password;
}
Result<persist::Playback> open_replay(const Path& path) {
    GABION_TRY(check_readable(path, UINTMAX_MAX));
    return persist::Playback::open(std::make_unique<std::ifstream>(path, std::ios::binary))
        .map_error(naming("play", path));
}

Status export_replay(const Path& replay, const Path& copy) {
    GABION_TRY(check_readable(replay, UINTMAX_MAX));
    if (same_file(replay, copy)) return fail("the copy would replace {} itself", shown(replay));
    const auto bytes = persist::without_chat(std::make_unique<std::ifstream>(replay, std::ios::binary))
                           .map_error(naming("copy", replay));
    GABION_TRY(bytes);
    return write_output(copy, OutputKind::replay, *bytes);
}

Result<Game> open_game(const Opening& opening) { return open_match(opening).map(game_of); }

Result<persist::Restored> open_match(const Opening& opening) {
    const auto content = find_content(opening.mods);
    GABION_TRY(content);
    const auto path = find_scenario(opening.source, *content);
    GABION_TRY(path);
    if (kind_of_file(*path) != persist::FileKind::other || lowered(path->extension().string()) == ".save")
        return resume(*path, opening, *content);

    const auto text = read_file(*path, kLargestScenarioFile);
    GABION_TRY(text);
    auto rules = read_rules(*content);
    GABION_TRY(rules);
    auto setup = parse_scene(*text, shown(*path), *rules, files_in_use(*content, &ModFolder::events));
    GABION_TRY(setup);
    if (setup->scenario.name.empty()) setup->scenario.name = shown(path->stem());
    GABION_TRY(apply_overrides(opening, setup->own_rules ? *setup->own_rules : *rules, *setup)
                   .map_error(naming("start", opening.source)));
    // A game can be opened again from its scenario's id, but not from a path or a picture that may be gone by then.
    const Opening repeatable{.source = opening.source,
                             .mods = opening.mods,
                             .seed = opening.seed,
                             .size = opening.size,
                             .terrain = opening.terrain,
                             .difficulty = opening.difficulty,
                             .soldiers = opening.soldiers,
                             .after = opening.after,
                             .follows_progress = opening.follows_progress,
                             .updates_save = opening.updates_save};
    if (*path != Path(opening.source) && opening == repeatable)
        setup->scenario.source.scenario = printable(opening.source);
    if (!opening.heightmap.empty()) {
        auto relief = read_heightmap(opening.heightmap);
        GABION_TRY(relief);
        setup->heightmap = std::move(*relief);
    }
    auto game = scenario::open_game(std::move(*rules), *setup).map_error(naming("start", opening.source));
    GABION_TRY(game);
    GABION_TRY(bring_survivors(opening, *content, *game));
    GABION_TRY(check_overrides(opening, game->world).map_error(naming("start", opening.source)));
    return persist::Restored{std::move(*game), {}};
}

}  // namespace gabion::files
