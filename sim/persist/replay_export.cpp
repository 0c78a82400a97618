#include "sim/persist/replay_export.hpp"

namespace gabion::persist {

Result<std::string> without_chat(std::unique_ptr<std::istream> replay) {
    auto reader = RecordReader::open(std::move(replay));
    GABION_TRY(reader);
    std::string bytes = write_header(reader->header());
    std::uint64_t written = 0;
    for (auto record = reader->next();; record = reader->next()) {
        if (!record && record.error() == ReplayEnding::corrupt)
            return fail("it is corrupt after {} bytes", reader->position().offset);
        if (!record) return bytes;
        if (record->kind != RecordKind::remark) bytes += write_record(*record, written++);
    }
}

}  // namespace gabion::persist
