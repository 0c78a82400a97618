#include "sim/persist/replay.hpp"

#include "sim/core/hash.hpp"

namespace gabion::persist {
namespace {

// A record: kind (1 byte), length (4), a check of those (2), the payload, and a check of it all (4).
constexpr std::size_t kLead = 5;
constexpr std::size_t kPayloadAt = kLead + sizeof(std::uint16_t);
constexpr std::size_t kFraming = kPayloadAt + sizeof(std::uint32_t);

template <class Check>
Check check_of(std::string_view bytes, std::uint64_t place) {
    return static_cast<Check>(hash_bytes(bytes, place));
}

}  // namespace

std::string write_record(const Record& record, std::uint64_t place) {
    std::string bytes(1, static_cast<char>(record.kind));
    put_integer(bytes, static_cast<std::uint32_t>(record.payload.size()));
    put_integer(bytes, check_of<std::uint16_t>(bytes, place));
    bytes += record.payload;
    put_integer(bytes, check_of<std::uint32_t>(bytes, place));
    return bytes;
}

std::string Recorder::next(RecordKind kind, std::string payload) {
    return write_record({kind, std::move(payload)}, written_++);
}

std::string Recorder::begin(const Context& game) {
    next_keyframe_ = game.world.tick + kKeyframePeriod;
    std::string bytes = write_header(current_header(FileKind::replay));
    bytes += next(RecordKind::rules, compress(encode(game.rules.as_files())));
    return bytes + next(RecordKind::keyframe, compress(encode(game.world)));
}

std::string Recorder::add_turn(const Turn& turn, std::span<const Checksum> checksums, const World& world, bool agreed) {
    if (turn.ticks == 0 && turn.orders.empty()) return {};
    std::string bytes = next(RecordKind::turn, encode(turn));
    for (const Checksum& checksum : checksums) bytes += next(RecordKind::checksum, encode(checksum));
    if (agreed && world.tick >= next_keyframe_) {
        bytes += next(RecordKind::keyframe, compress(encode(world)));
        next_keyframe_ = world.tick + kKeyframePeriod;
    }
    return bytes;
}

std::string Recorder::finish(const World& world, bool agreed) {
    const std::string bytes = agreed ? next(RecordKind::keyframe, compress(encode(world))) : "";
    return bytes + next(RecordKind::end, "");
}

Result<Replay> read_replay(std::string_view bytes) {
    const auto header = read_header(bytes, FileKind::replay);
    GABION_TRY(header);
    Replay replay{*header, {}, Replay::Ending::truncated};
    bytes.remove_prefix(Header::kSize);
    while (bytes.size() >= kPayloadAt) {
        const std::uint64_t place = replay.records.size();
        const auto kind = static_cast<RecordKind>(bytes[0]);
        const std::size_t length = get_integer<std::uint32_t>(bytes, 1);
        const bool lead_intact =
            get_integer<std::uint16_t>(bytes, kLead) == check_of<std::uint16_t>(bytes.substr(0, kLead), place);
        if (lead_intact && length + kFraming > bytes.size()) break;
        if (!lead_intact || kind > RecordKind::end ||
            get_integer<std::uint32_t>(bytes, kPayloadAt + length) !=
                check_of<std::uint32_t>(bytes.substr(0, kPayloadAt + length), place)) {
            replay.ending = Replay::Ending::corrupt;
            break;
        }
        replay.records.push_back({kind, std::string(bytes.substr(kPayloadAt, length))});
        bytes.remove_prefix(length + kFraming);
        if (kind == RecordKind::end) {
            replay.ending = bytes.empty() ? Replay::Ending::whole : Replay::Ending::corrupt;
            break;
        }
    }
    return replay;
}

}  // namespace gabion::persist
