#include "sim/persist/playback.hpp"

#include "sim/persist/checksum.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/persist/turns.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::persist {
namespace {

template <class T>
Result<T> unpack_record(const Record& record, std::uint32_t format) {
    return decompress(record.payload).and_then([&](const std::string& bytes) { return decode<T>(bytes, format); });
}

}  // namespace

Result<Playback> Playback::open(Replay replay) {
    const std::vector<Record>& records = replay.records;
    if (records.size() < 2 || records[0].kind != RecordKind::rules || records[1].kind != RecordKind::keyframe) {
        return fail("it is ", replay.ending == Replay::Ending::truncated ? "truncated" : "corrupt",
                    " before the end of its opening state");
    }
    auto rules = unpack_record<std::vector<TableFile>>(records[0], replay.header.format).and_then(restore_rules);
    auto world = unpack_record<World>(records[1], replay.header.format);
    if (!rules || !world) return fail("it is corrupt: ", !rules ? rules.error() : world.error());
    if (const Status sound = validate(*world, *rules); !sound) return fail("it is corrupt: ", sound.error());
    return Playback(std::move(replay), Context(std::move(*rules), std::move(*world)));
}

Playback::Playback(Replay replay, Context game)
    : replay_(std::move(replay)), simulation_(std::move(game)), last_tick_(simulation_.world().tick) {
    for (const Record& record : replay_.records) {
        if (record.kind == RecordKind::turn)
            last_tick_ += Tick{decode<Turn>(record.payload, replay_.header.format).value_or(Turn{}).ticks};
    }
}

void Playback::judge(Tick tick, bool matches) {
    ++checked_;
    if (!matches && !mismatch_) mismatch_ = tick;
}

void Playback::give_up() {
    replay_.ending = Replay::Ending::corrupt;
    next_record_ = replay_.records.size();
}

void Playback::compare(const Record& record) {
    const World& world = simulation_.world();
    if (record.kind == RecordKind::checksum) {
        const auto stored = decode<Checksum>(record.payload, replay_.header.format);
        if (!stored || own_.empty()) return give_up();
        judge(own_.front().tick, own_.front() == *stored);
        own_.erase(own_.begin());
    } else if (record.kind == RecordKind::keyframe) {
        const auto stored = unpack_record<World>(record, replay_.header.format);
        if (!stored) return give_up();
        judge(world.tick, checksum(*stored) == checksum(world));
    }
}

bool Playback::advance() {
    while (ticks_left_ == 0 && next_record_ < replay_.records.size()) {
        const Record& record = replay_.records[next_record_++];
        if (record.kind != RecordKind::turn) {
            compare(record);
        } else if (auto turn = decode<Turn>(record.payload, replay_.header.format); turn && own_.empty()) {
            ticks_left_ = std::exchange(turn->ticks, 0);
            play_turn(simulation_, *turn);
        } else {
            give_up();
        }
    }
    if (ticks_left_ == 0) return false;
    --ticks_left_;
    for (const Checksum& due : play_turn(simulation_, {{}, 1})) own_.push_back(due);
    return true;
}

}  // namespace gabion::persist
