// inspect, verify and diff.
#include <fstream>

#include <fmt/core.h>

#include "app/cli/verbs.hpp"
#include "sim/persist/checksum.hpp"
#include "sim/persist/inspect.hpp"

namespace gabion::cli {
namespace {

template <class T>
Report grid_report(const Grid<T>& grid) {
    std::string text;
    for (const TilePos tile : grid.bounds()) text += cat(+grid[tile], tile.x + 1 == grid.width ? '\n' : ' ');
    return {{{"width", grid.width}, {"height", grid.height}, {"values", grid.cells}}, text};
}

Report describe_state(const Context& game, const Call& call) {
    const Land& land = game.world.land;
    if (call.field == "ground_mm") return grid_report(game.caches.tiles.ground);
    if (call.field == "debris_mm") return grid_report(land.debris);
    if (call.field == "fog_mm") return grid_report(land.fog);
    if (call.field == "grass") return grid_report(land.grass);
    if (call.field == "vines") return grid_report(land.vines);
    if (call.field == "fire") return grid_report(land.fire);
    Report report = summary(game);
    if (call.all) {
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
        return cat(
            "the replay does not match its own record at tick ", tick->value,
            was_repaired ? "; the recorder was repaired there, but it was the host's world that had gone wrong" : "");
    }
    if (playback.ending() == persist::ReplayEnding::whole) return {};
    return cat("the replay is ", playback.ending() == persist::ReplayEnding::truncated ? "truncated" : "corrupt",
               " after tick ", playback.game().world.tick.value);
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
bool advance_quietly(persist::Playback& playback) {
    playback.simulation().take_events();
    std::ignore = playback.take_remarks();
    return playback.advance();
}

Result<Report> inspect_replay(const Call& call) {
    auto playback = files::open_replay(call.opening.source);
    GABION_TRY(playback);
    const World& world = playback->game().world;
    const Tick wanted{call.ticks.value_or(playback->last_tick().value)};
    if (wanted < world.tick || wanted > playback->last_tick()) {
        return fail("the replay runs from tick ", world.tick.value, " to ", playback->last_tick().value,
                    ", so it has no tick ", wanted.value);
    }
    if (playback->is_approximate())
        fmt::print(stderr, "This replay is from older rules, so it is approximate between its keyframes.\n");
    const bool to_the_end = wanted == playback->last_tick();
    while ((to_the_end || world.tick < wanted) && advance_quietly(*playback)) {
    }
    Report report = describe_state(playback->game(), call);
    if (!call.ticks || playback->first_mismatch()) report.fault = fault_in(*playback);
    return report;
}

}  // namespace

Result<Report> inspect(const Call& call) {
    if (files::is_replay(call.opening.source)) return inspect_replay(call);
    const auto game = files::open_save(call.opening.source);
    GABION_TRY(game);
    if (call.ticks && *call.ticks != game->world.tick.value)
        return fail("the save holds tick ", game->world.tick.value, " alone; other ticks need a replay");
    return describe_state(*game, call);
}

Result<Report> verify(const Call& call) {
    const files::Path path = call.opening.source;
    GABION_TRY(files::check_readable(path, UINTMAX_MAX));
    const auto header =
        persist::read_header(files::first_bytes(path, persist::Header::kSize), persist::FileKind::replay);
    if (!header) return fail("cannot verify ", files::shown(path), ": ", header.error());
    auto playback = files::open_replay(path);
    const bool truncated = playback ? playback->ending() == persist::ReplayEnding::truncated : is_cut_short(path);
    Report report{
        {{"ok", false}, {"ticks", 0}, {"checksums", 0}, {"first_mismatch", nullptr}, {"truncated", truncated}}, {}};
    if (!playback) {
        report.fault = playback.error();
        return report;
    }
    const Tick start = playback->game().world.tick;
    while (!playback->first_mismatch() && advance_quietly(*playback)) {
    }
    const std::int32_t ticks = (playback->game().world.tick - start).value;
    report.fault = fault_in(*playback);
    const persist::ReplayIndex& index = playback->index();
    if (report.fault.empty() && playback->is_approximate())
        report.fault = cat("the replay is intact, but it cannot be re-simulated: it has rules ", header->rules,
                           ", and this version has rules ", kRulesVersion);
    report.json["approximate"] = playback->is_approximate();
    report.json["gaps"] = index.gaps;
    report.json["repairs"] = Json::array();
    for (const Tick repair : index.repairs) report.json["repairs"].push_back(repair.value);
    report.json["ok"] = report.fault.empty();
    report.json["ticks"] = ticks;
    report.json["checksums"] = playback->checksums_checked();
    if (const auto tick = playback->first_mismatch()) report.json["first_mismatch"] = tick->value;
    report.json["checksum"] = hex(persist::checksum(playback->game().world));
    report.text = cat(report.fault.empty() ? "The replay is valid: " : "The replay is not valid: ", ticks,
                      " ticks played and ", playback->checksums_checked(), " checksums checked.\n");
    for (const Tick repair : index.repairs)
        report.text += cat("Its recorder fell out of step at tick ", repair.value, ", and was repaired.\n");
    if (index.gaps > 0)
        report.text +=
            cat("Gaps, where its recorder lost the game and what came next is taken on trust: ", index.gaps, ".\n");
    return report;
}

Result<Report> diff(const Call& call) {
    constexpr std::size_t kMostListed = 1000;
    const auto a = files::open_save(call.opening.source);
    GABION_TRY(a);
    const auto b = files::open_save(call.second);
    GABION_TRY(b);
    Json list = Json::array();
    std::string text;
    for (const persist::Difference& difference : persist::diff(*a, *b, kMostListed)) {
        list.push_back({{"path", difference.path}, {"a", Json::parse(difference.a)}, {"b", Json::parse(difference.b)}});
        text += cat(difference.path, ' ', difference.a, " / ", difference.b, '\n');
    }
    if (list.empty()) return Report{{{"differences", list}}, "The saves hold the same game.\n"};
    return Report{{{"differences", list}},
                  text,
                  list.size() == kMostListed ? cat("the saves differ; these are the first ", kMostListed, " fields")
                                             : "the saves differ"};
}

}  // namespace gabion::cli
