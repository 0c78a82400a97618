#include "app/game/stored_games.hpp"

#include <fmt/chrono.h>

#include "app/files/games.hpp"
#include "app/files/text_file.hpp"
#include "app/platform/stopwatch.hpp"
#include "render/ground/relief.hpp"
#include "render/ui/widgets/wording.hpp"
#include "render/world/survey.hpp"
#include "sim/describe/story.hpp"
#include "sim/persist/container.hpp"

namespace gabion::game {
namespace {

Status check_user_file(files::UserDir dir, const files::Path& path) {
    if (dir == files::UserDir::saves)
        return files::read_file(path, files::kLargestSaveFile).and_then([](const std::string& bytes) {
            return persist::check_save(bytes).map([](const persist::Header& /*header*/) {});
        });
    return persist::read_header(files::first_bytes(path, persist::Header::kSize), persist::FileKind::replay)
        .map([](const persist::Header& /*header*/) {});
}

std::string date_and_size(const files::Path& path) {
    std::error_code ignored;
    const auto written = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, ignored));
    const std::time_t time = std::chrono::system_clock::to_time_t(std::chrono::floor<std::chrono::seconds>(written));
    const std::uintmax_t bytes = std::filesystem::file_size(path, ignored);
    return fmt::format("{:%d %b %H:%M}, {} KB", platform::local_time(time), (bytes + 1023) / 1024);
}

std::vector<render::MenuEntry> list_files(files::UserDir dir) {
    std::vector<render::MenuEntry> entries;
    for (const files::Path& path : files::list_user_files(dir)) {
        const Status valid = check_user_file(dir, path);
        entries.push_back({.source = path.string(),
                           .title = files::title_of(path),
                           .detail = valid ? date_and_size(path) : render::capitalised(valid.error()) + '.',
                           .is_broken = !valid});
    }
    return entries;
}

render::GameSummary summary_of(const Game& game, std::string players) {
    constexpr std::int32_t kReach = 24;
    const TileRect bounds = game.world.bounds();
    const TilePos home = game.world.colony(kFirstSide).home;
    return {.picture = render::survey_of(game, render::widened({home, home}, kReach).clipped(bounds), 2 * kReach + 1),
            .state = describe::standing(game),
            .players = std::move(players)};
}

Result<render::GameSummary> read_summary(const std::string& source) {
    if (!files::is_replay(source))
        return files::open_match({source}).map(
            [](const persist::Restored& save) { return summary_of(save.game, persist::player_names(save.match)); });
    auto replay = files::open_replay(source);
    GABION_TRY(replay);
    replay->seek(replay->last_tick());
    return summary_of(replay->game(), replay->index().players);
}

}  // namespace

void StoredGames::refresh() {
    saves_ = list_files(files::UserDir::saves);
    replays_ = list_files(files::UserDir::replays);
    summaries_.clear();
}

const render::GameSummary* StoredGames::summary(const std::string& source) {
    if (reading_.valid() && reading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        summaries_.insert(reading_.get());
    if (const auto known = summaries_.find(source); known != summaries_.end()) return &known->second;
    if (!reading_.valid())
        reading_ = std::async(std::launch::async, [source] {
            auto read = read_summary(source);
            return std::pair(source,
                             read ? std::move(*read) : render::GameSummary{{}, render::capitalised(read.error()), {}});
        });
    return nullptr;
}

Status StoredGames::rename(render::StoredKind kind, const std::string& source, std::string_view name) {
    const auto path = files::file_called(
        kind == render::StoredKind::saves ? files::UserDir::saves : files::UserDir::replays, files::composed(name));
    GABION_TRY(path);
    return files::rename_file(source, *path);
}

Result<std::string> StoredGames::copy_to_share(const std::string& source) {
    const auto copy =
        files::file_called(files::UserDir::replays, shortened(files::title_of(source), 60) + ", without chat");
    GABION_TRY(copy);
    return files::export_replay(source, *copy).map([&] { return files::shown(*copy); });
}

Status StoredGames::remove(const std::string& source) { return files::remove_file(source); }

}  // namespace gabion::game
