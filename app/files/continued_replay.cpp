#include "app/files/continued_replay.hpp"

#include <fstream>

namespace gabion::files {
namespace {

Result<persist::RecordReader> open_records(const Path& path) {
    GABION_TRY(check_readable(path, UINTMAX_MAX));
    return persist::RecordReader::open(std::make_unique<std::ifstream>(path, std::ios::binary));
}

std::optional<persist::ReplayPrefix> prefix_up_to(const Path& path, const std::string& mark) {
    const std::string header = persist::write_header(persist::current_header(persist::FileKind::replay));
    auto reader = open_records(path);
    if (!reader || first_bytes(path, header.size()) != header) return std::nullopt;
    std::uint32_t rule_sets = 0;
    for (auto record = reader->next(); record; record = reader->next()) {
        rule_sets += record->kind == persist::RecordKind::rules ? 1 : 0;
        if (record->kind != persist::RecordKind::saved || record->payload != mark) continue;
        persist::ReplayPrefix prefix{first_bytes(path, reader->position().offset), reader->position().number,
                                     rule_sets};
        if (prefix.bytes.size() == reader->position().offset) return prefix;
    }
    return std::nullopt;
}

}  // namespace

std::optional<EarlierReplay> find_earlier_replay(std::span<const Path> candidates, const Game& game) {
    const std::string mark = persist::save_mark(game);
    for (const Path& path : candidates) {
        if (auto prefix = prefix_up_to(path, mark)) return EarlierReplay{path, std::move(*prefix)};
    }
    return std::nullopt;
}

bool ends_after(const Path& replay, persist::RecordPosition position) {
    using enum persist::RecordKind;
    auto reader = open_records(replay);
    if (!reader) return false;
    reader->seek(position);
    for (auto record = reader->next(); record && record->kind != turn && record->kind != remark;
         record = reader->next()) {
        if (record->kind == end) return true;
    }
    return false;
}

}  // namespace gabion::files
