#include "sim/persist/replay_index.hpp"

#include "sim/persist/migration.hpp"

namespace gabion::persist {
namespace {

constexpr Tick kLatestRecord{1'000'000'000};

/// Forgets whatever came after that tick.
void rewind_index(ReplayIndex& index, Tick tick) {
    while (!index.segments.empty() && index.segments.back().start > tick) index.segments.pop_back();
    if (!index.segments.empty()) index.segments.back().end = std::min(index.segments.back().end, tick);
    while (!index.battles.empty() && index.battles.back() > tick) index.battles.pop_back();
}

Status index_record(ReplayIndex& index, const Record& record, RecordPosition position, std::uint32_t format) {
    if (record.kind == RecordKind::rules) {
        index.rules.push_back(position);
    } else if (record.kind == RecordKind::keyframe) {
        const auto keyframe = decode_stored<Keyframe>(record.payload, stored_format(format));
        GABION_TRY(keyframe);
        if (keyframe->tick < 0_ticks || keyframe->tick > kLatestRecord) return fail("a keyframe is at no tick");
        if (keyframe->is_delta &&
            (index.keyframes.empty() || index.keyframes.back().chain_length == kLongestDeltaChain))
            return fail("a keyframe has none to build on");
        const Tick start = keyframe->jump || index.segments.empty() ? keyframe->tick : index.last_tick();
        index.gaps += keyframe->jump ? 1 : 0;
        rewind_index(index, start);
        index.segments.push_back({start, start, index.keyframes.size()});
        index.keyframes.push_back({position, keyframe->is_delta ? index.keyframes.back().chain_length + 1 : 0});
    } else if (index.segments.empty()) {
        return fail("it has no opening state");
    } else if (record.kind == RecordKind::turn) {
        const auto turn = decode_stored<Turn>(record.payload, stored_format(format));
        GABION_TRY(turn);
        if (index.last_tick() + Tick{turn->ticks} > kLatestRecord) return fail("it is too long");
        index.segments.back().end += Tick{turn->ticks};
    } else if (record.kind == RecordKind::battle) {
        index.battles.push_back(index.last_tick());
    } else if (record.kind == RecordKind::players) {
        constexpr std::size_t kLongestNames = 1000;
        index.players = printable(shortened(record.payload, kLongestNames));
    } else if (record.kind == RecordKind::repair) {
        const auto mismatch = decode_stored<Tick>(record.payload, stored_format(format));
        GABION_TRY(mismatch);
        index.repairs.push_back(*mismatch);
    }
    return {};
}

}  // namespace

Result<ReplayIndex> ReplayIndex::build(RecordReader& reader) {
    ReplayIndex index;
    while (true) {
        const RecordPosition position = reader.position();
        index.intact_bytes = position.offset;
        const auto record = reader.next();
        if (!record) {
            index.ending = record.error();
            break;
        }
        const Status indexed = index_record(index, *record, position, reader.header().format);
        if (!indexed && index.segments.empty()) return fail("it is corrupt: {}", indexed.error());
        if (!indexed || record->kind == RecordKind::end) {
            index.ending = indexed && reader.is_at_end() ? ReplayEnding::whole : ReplayEnding::corrupt;
            break;
        }
    }
    if (!index.segments.empty()) return index;
    return fail("it is {} before the end of its opening state",
                index.ending == ReplayEnding::truncated ? "truncated" : "corrupt");
}

}  // namespace gabion::persist
