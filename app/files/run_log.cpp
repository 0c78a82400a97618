#include "app/files/run_log.hpp"

#include <fstream>

#include "app/files/folders.hpp"
#include "app/files/user_dirs.hpp"
#include "app/platform/log.hpp"
#include "sim/core/text.hpp"
#include "sim/persist/record_reader.hpp"

namespace gabion::files {
namespace {

Path marker_of(Path log) { return log.replace_extension(".running"); }

/// Cuts off a record that was half written, and adds the end. One that is corrupt is left for `verify` to judge.
Status finish_replay(const Path& path) {
    auto reader = persist::RecordReader::open(std::make_unique<std::ifstream>(path, std::ios::binary));
    GABION_TRY(reader);
    persist::RecordPosition intact = reader->position();
    auto record = reader->next();
    for (; record && record->kind != persist::RecordKind::end; record = reader->next()) intact = reader->position();
    if (record || record.error() == persist::ReplayEnding::corrupt) return {};
    reader = fail("");
    std::error_code error;
    std::filesystem::resize_file(path, intact.offset, error);
    if (error) return fail("cannot finish {}: {}", shown(path), error.message());
    return AppendedFile(path).append(persist::write_record({}, intact.number));
}

/// Empty unless the log's run broke off.
std::optional<BrokenRun> tidy_after(const Path& log) {
    platform::FileHandle marker = platform::open_to_read(marker_of(log));
    if (!marker || !platform::try_lock(marker)) return std::nullopt;
    BrokenRun run{log};
    std::error_code error;
    const std::string replays = read_file(marker_of(log)).value_or("");
    for (const std::string_view replay : split(replays, '\n')) {
        if (replay.empty() || !std::filesystem::exists(replay, error)) continue;
        run.replay = replay;
        if (const Status finished = finish_replay(replay); !finished) platform::print_error(finished.error());
    }
    const std::vector<Path> saves = list_user_files(UserDir::saves);
    run.has_save = !saves.empty() && std::filesystem::last_write_time(saves.front(), error) >=
                                         std::filesystem::last_write_time(marker_of(log), error);
    marker.reset();
    return remove_file(marker_of(log)) ? std::optional(run) : std::nullopt;
}

}  // namespace

RunLog::RunLog(std::string_view first_line) {
    constexpr std::size_t kLogsKept = 10;
    for (std::size_t age = 1; const Path& log : list_user_files(UserDir::logs)) {
        const std::optional<BrokenRun> broken = tidy_after(log);
        if (!broken_run_) broken_run_ = broken;
        std::error_code error;
        if (++age > kLogsKept && !broken && !std::filesystem::exists(marker_of(log), error))
            std::filesystem::remove(log, error);
    }
    const auto log = write_new_user_file(UserDir::logs, "Gabion", fmt::format("{}\n", first_line));
    platform::FileHandle file = log ? platform::open_to_append(*log) : nullptr;
    if (!file) return;
    platform::open_log(std::move(file));
    marker_path_ = marker_of(*log);
    marker_ = platform::open_to_append(marker_path_);
    if (marker_ && !platform::try_lock(marker_)) marker_.reset();
}

RunLog::~RunLog() {
    // An exception that ends the program is a crash too.
    if (std::uncaught_exceptions() > 0 || marker_path_.empty()) return;
    marker_.reset();
    std::error_code error;
    std::filesystem::remove(marker_path_, error);
}

void RunLog::note_replay(const std::string& path) {
    if (!marker_ || path.empty() || std::exchange(replay_, path) == path) return;
    platform::log_line("The replay is " + printable(path));
    std::error_code error;
    std::ignore = platform::write_and_flush(marker_, std::filesystem::absolute(path, error).string() + '\n');
}

}  // namespace gabion::files
