#include "app/play/save_writer.hpp"

#include "app/files/outputs.hpp"
#include "app/files/shelves.hpp"

namespace gabion::play {

Result<files::Path> write_save_now(const SaveRequest& request, const persist::Snapshot& snapshot) {
    const auto bytes = persist::write_save(snapshot);
    GABION_TRY(bytes);
    if (request.path.empty()) return files::shelve(files::Shelf::saves, request.subject, *bytes);
    GABION_TRY(files::write_output(request.path, files::OutputKind::save, *bytes));
    return request.path;
}

void SaveWriter::start(SaveRequest request, persist::Snapshot snapshot) {
    wait();
    writing_ = std::async(std::launch::async, [wanted = std::move(request), copy = std::move(snapshot)] {
        return Outcome{write_save_now(wanted, copy), wanted.is_automatic};
    });
}

void SaveWriter::wait() {
    constexpr std::size_t kAutosavesKept = 3;
    if (!writing_.valid()) return;
    const Outcome& outcome = outcomes_.emplace_back(writing_.get());
    if (outcome.is_automatic && outcome.path) automatic_.push_back(*outcome.path);
    for (std::error_code error; automatic_.size() > kAutosavesKept; automatic_.pop_front())
        std::filesystem::remove(automatic_.front(), error);
}

std::vector<SaveWriter::Outcome> SaveWriter::take_outcomes() {
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) wait();
    return std::exchange(outcomes_, {});
}

}  // namespace gabion::play
