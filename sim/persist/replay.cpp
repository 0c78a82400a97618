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

Recorder::Recorder(const Context& game) : bytes_(write_header(current_header(FileKind::replay))) { add_keyframe(game); }

std::uint32_t Recorder::number_of(const Rules& rules) {
    const auto place = static_cast<std::uint32_t>(
        std::find(fingerprints_.begin(), fingerprints_.end(), rules.fingerprint) - fingerprints_.begin());
    if (place == fingerprints_.size()) {
        fingerprints_.push_back(rules.fingerprint);
        add(RecordKind::rules, compress(encode(rules.as_files())));
    }
    return place;
}

void Recorder::add_turn(const Turn& turn, std::span<const Checksum> checksums) {
    add(RecordKind::turn, encode(turn));
    for (const Checksum& checksum : checksums) add(RecordKind::checksum, encode(checksum));
}

void Recorder::offer_keyframe(const Context& game) {
    if (game.world.tick >= next_keyframe_) add_keyframe(game);
}

void Recorder::add_keyframe(const Context& game, bool jump) {
    const Keyframe keyframe{game.world.tick, number_of(game.rules), jump, compress(encode(game.world))};
    add(RecordKind::keyframe, encode(keyframe));
    next_keyframe_ = game.world.tick + kKeyframePeriod;
}

void Recorder::add_remark(const Remark& remark) { add(RecordKind::remark, encode(remark)); }

void Recorder::note_fighting(Tick now) {
    if (now < next_battle_) return;
    add(RecordKind::battle, "");
    next_battle_ = now + kBattleSpan;
}

void Recorder::note_repair(Tick mismatch) { add(RecordKind::repair, encode(mismatch)); }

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
        if (!lead_intact || kind > RecordKind::repair ||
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
