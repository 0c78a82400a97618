#include "app/play/replay_writer.hpp"

#include "app/files/outputs.hpp"
#include "app/files/shelves.hpp"

namespace gabion::play {

Status ReplayWriter::append(std::string_view bytes) {
    if (bytes.empty()) return {};
    if (file_) return file_->append(bytes);
    const auto begun = path_.empty()
                           ? files::shelve(files::Shelf::replays, subject_, bytes)
                           : files::write_output(path_, files::OutputKind::replay, bytes).map([&] { return path_; });
    GABION_TRY(begun);
    file_.emplace(*begun);
    return {};
}

}  // namespace gabion::play
