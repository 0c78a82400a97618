#include "app/runner/replay_writer.hpp"

#include "app/files/outputs.hpp"
#include "app/files/user_dirs.hpp"

namespace gabion::runner {

Status ReplayWriter::append(std::string_view bytes) {
    if (bytes.empty()) return {};
    if (file_) return file_->append(bytes);
    if (path_.empty() && !earlier_.empty() && files::ends_after(earlier_, continues_at_)) path_ = earlier_;
    const auto begun = path_.empty()
                           ? files::write_new_user_file(files::UserDir::replays, subject_, bytes)
                           : files::write_output(path_, files::OutputKind::replay, bytes).map([&] { return path_; });
    GABION_TRY(begun);
    path_ = *begun;
    file_.emplace(path_);
    return {};
}

}  // namespace gabion::runner
