// inspect, verify and diff.
#include <fstream>

#include <fmt/format.h>

#include "app/cli/subcommands.hpp"
#include "sim/persist/inspect.hpp"
#include "sim/world/checksum.hpp"

namespace gabion::cli {
namespace {

template <class T>
Report grid_report(const Grid<T>& grid) {
    std::string text;
    for (const TilePos tile : grid.bounds())
        text += fmt::format("{}{}", grid[tile], tile.x + 1 == grid.width ? '\n' : ' ');
    return {{{"width", grid.width}, {"height", grid.height}, {"values", grid.cells}}, text};
}

template <class ValueAt>
Report field_report(const Game& game, ValueAt value_at) {
    auto grid = Grid<std::int32_t>::filled(game.world.bounds().width(), game.world.bounds().height());
    for (const TilePos tile : grid.bounds()) grid[tile] = value_at(tile);
    return grid_report(grid);
}

Report describe_state(const Game& game, const Arguments& arguments) {
    const Land& land = game.world.land;
    if (arguments.field == "ground_mm") return grid_report(game.caches.tiles.ground);
    if (arguments.field == "debris_mm") return grid_report(land.debris);
    if (arguments.field == "fog_mm") return grid_report(land.fog);
    if (arguments.field == "grass") return grid_report(land.grass);
    if (arguments.field == "vines") return grid_report(land.vines);
    if (arguments.field == "fire") return grid_report(land.fire);
    if (arguments.field == "water_mm")
        return field_report(game, [&](TilePos tile) { return land.water[on_top(tile)]; });
    if (arguments.field == "under_water_mm")
        return field_report(game, [&](TilePos tile) { return land.water[beneath(tile)]; });
    if (arguments.field == "gas_mm") return field_report(game, [&](TilePos tile) { return land.gas[on_top(tile)]; });
    if (arguments.field == "under_gas_mm")
        return field_report(game, [&](TilePos tile) { return land.gas[beneath(tile)]; });
    if (arguments.field == "mud") return field_report(game, [&](TilePos tile) { return land.mud[on_top(tile)]; });
    if (arguments.field == "headroom_mm") {
        return field_report(game, [&](TilePos tile) {
            return game.caches.tiles.has(beneath(tile))
                       ? (game.ceiling(beneath(tile)) - game.ground(beneath(tile))).value
                       : 0;
        });
    }
    Report report = summary(game);
    if (arguments.all) {
        report.text = persist::dump(game) + '\n';
        report.json["world"] = Json::parse(report.text);
    }
    return report;
}

/// What is wrong with a replay that has been played as far as it goes; nothing if it is sound.
std::string fault_in(const persist::Playback& playback) {
    if (const auto tick = playback.first_mismatch()) {
        const std::vector<Tick>& repairs = playback.index().repairs;
        const bool was_repaired = std::find(repairs.begin(), repairs.end(), *tick) != repairs.end();
        return fmt::format(
            "the replay does not match its own record at tick {}{}", tick->value,
            was_repaired ? "; the recorder was repaired there, but it was the host's world that had gone wrong" : "");
    }
    if (playback.ending() == persist::ReplayEnding::whole) return {};
    return fmt::format("the replay is {} after tick {}",
                       playback.ending() == persist::ReplayEnding::truncated ? "truncated" : "corrupt",
                       playback.game().world.tick.value);
}

bool is_cut_short(const files::Path& replay) {
    auto reader = persist::RecordReader::open(std::make_unique<std::ifstream>(replay, std::ios::binary));
    while (reader) {
        const auto record = reader->next();
        if (!record) return record.error() == persist::ReplayEnding::truncated;
        if (record->kind == persist::RecordKind::end) break;
    }
    return false;
}
bool advance_quietly(persist::Playback& playback, Executor& executor) {
    playback.simulation().take_events();
    std::ignore = playback.take_chat();
    return playback.advance(executor);
}

Result<Report> inspect_replay(const Arguments& arguments) {
    auto playback = files::open_replay(arguments.opening.source);
    GABION_TRY(playback);
    const World& world = playback->game().world;
    const Tick wanted{arguments.ticks.value_or(playback->last_tick().value)};
    if (wanted < world.tick || wanted > playback->last_tick()) {
        return fail("the replay runs from tick {} to {}, so it has no tick {}", world.tick.value,
                    playback->last_tick().value, wanted.value);
    }
    if (playback->is_approximate())
        fmt::print(stderr, "This replay is from older rules, so it is approximate between its keyframes.\n");
    const bool to_the_end = wanted == playback->last_tick();
    platform::WorkerPool workers;
    while ((to_the_end || world.tick < wanted) && advance_quietly(*playback, workers)) {
    }
    Report report = describe_state(playback->game(), arguments);
    if (!arguments.ticks || playback->first_mismatch()) report.fault = fault_in(*playback);
    return report;
}

}  // namespace

Result<Report> inspect(const Arguments& arguments) {
    if (files::is_replay(arguments.opening.source)) return inspect_replay(arguments);
    const auto game = files::open_save(arguments.opening.source);
    GABION_TRY(game);
    if (arguments.ticks && *arguments.ticks != game->world.tick.value)
        return fail("the save holds tick {} alone; other ticks need a replay", game->world.tick.value);
    return describe_state(*game, arguments);
}

Result<Report> verify(const Arguments& arguments) {
    const files::Path path = arguments.opening.source;
    GABION_TRY(files::check_readable(path, UINTMAX_MAX));
    const auto header =
        persist::read_header(files::first_bytes(path, persist::Header::kSize), persist::FileKind::replay);
    if (!header) return fail("cannot verify {}: {}", files::shown(path), header.error());
    auto playback = files::open_replay(path);
    const bool truncated = playback ? playback->ending() == persist::ReplayEnding::truncated : is_cut_short(path);
    Report report{
        {{"ok", false}, {"ticks", 0}, {"checksums", 0}, {"first_mismatch", nullptr}, {"truncated", truncated}}, {}};
    if (!playback) {
        report.fault = playback.error();
        return report;
    }
    const Tick start = playback->game().world.tick;
    platform::WorkerPool workers;
    while (!playback->first_mismatch() && advance_quietly(*playback, workers)) {
    }
    const std::int32_t ticks = (playback->game().world.tick - start).value;
    report.fault = fault_in(*playback);
    const persist::ReplayIndex& index = playback->index();
    std::string_view verdict = report.fault.empty() ? "is valid" : "is not valid";
    if (report.fault.empty() && playback->is_approximate()) {
        verdict = "cannot be checked by this version";
        report.fault = fmt::format(
            "the replay is intact, but it cannot be re-simulated: it has rules {}, and this version has rules {}; "
            "Gabion {} can verify it",
            header->rules, kRulesVersion, persist::release_with_rules(header->rules));
    }
    report.json["release"] = persist::release_with_rules(header->rules);
    report.json["approximate"] = playback->is_approximate();
    report.json["gaps"] = index.gaps;
    report.json["repairs"] = Json::array();
    for (const Tick repair : index.repairs) report.json["repairs"].push_back(repair.value);
    report.json["ok"] = report.fault.empty();
    report.json["ticks"] = ticks;
    report.json["checksums"] = playback->checksums_checked();
    if (const auto tick = playback->first_mismatch()) report.json["first_mismatch"] = tick->value;
    report.json["checksum"] = hex(world_checksum(playback->game().world));
    report.text = fmt::format("The replay {}: {} ticks played and {} checksums checked.\n", verdict, ticks,
                              playback->checksums_checked());
    for (const Tick repair : index.repairs)
        report.text += fmt::format("Its recorder fell out of step at tick {}, and was repaired.\n", repair.value);
    if (index.gaps > 0)
        report.text += fmt::format("Gaps, where its recorder lost the game and what came next is taken on trust: {}.\n",
                                   index.gaps);
    return report;
}

Result<Report> export_replay(const Arguments& arguments) {
    GABION_TRY(files::export_replay(arguments.opening.source, arguments.second));
    return Report{{{"file", arguments.second}},
                  fmt::format("Wrote {}, without the chat.\n", files::shown(arguments.second))};
}

Result<Report> diff(const Arguments& arguments) {
    constexpr std::size_t kMostListed = 1000;
    const auto a = files::open_save(arguments.opening.source);
    GABION_TRY(a);
    const auto b = files::open_save(arguments.second);
    GABION_TRY(b);
    Json list = Json::array();
    std::string text;
    for (const persist::Difference& difference : persist::diff(*a, *b, kMostListed)) {
        list.push_back({{"path", difference.path}, {"a", Json::parse(difference.a)}, {"b", Json::parse(difference.b)}});
        text += fmt::format("{} {} / {}\n", difference.path, difference.a, difference.b);
    }
    if (list.empty()) return Report{{{"differences", list}}, "The saves hold the same game.\n"};
    return Report{{{"differences", list}},
                  text,
                  list.size() == kMostListed
                      ? fmt::format("the saves differ; these are the first {} fields", kMostListed)
                      : "the saves differ"};
}

}  // namespace gabion::cli
