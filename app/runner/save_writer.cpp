#include "app/runner/save_writer.hpp"

#include "app/files/outputs.hpp"
#include "app/files/user_dirs.hpp"

namespace gabion::runner {

Result<files::Path> write_save_now(const SaveRequest& request, const persist::Snapshot& snapshot) {
    const auto bytes = persist::write_save(snapshot);
    GABION_TRY(bytes);
    if (request.path.empty()) return files::write_new_user_file(files::UserDir::saves, request.subject, *bytes);
    GABION_TRY(files::write_output(request.path, files::OutputKind::save, *bytes));
    return request.path;
}

void SaveWriter::start(SaveRequest request, persist::Snapshot snapshot) {
    wait();
    writing_ = std::async(std::launch::async, [wanted = std::move(request), copy = std::move(snapshot)] {
        return SaveResult{write_save_now(wanted, copy), wanted.is_automatic};
    });
}

void SaveWriter::wait() {
    constexpr std::size_t kAutosavesKept = 3;
    if (!writing_.valid()) return;
    const SaveResult& result = results_.emplace_back(writing_.get());
    if (result.is_automatic && result.path) automatic_.push_back(*result.path);
    for (std::error_code error; automatic_.size() > kAutosavesKept; automatic_.pop_front())
        std::filesystem::remove(automatic_.front(), error);
}

std::vector<SaveWriter::SaveResult> SaveWriter::take_results() {
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) wait();
    return std::exchange(results_, {});
}

}  // namespace gabion::runner
