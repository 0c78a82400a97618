#include "sim/persist/playback.hpp"

#include "sim/persist/checksum.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/turns.hpp"

namespace gabion::persist {

Result<Playback> Playback::open(Replay replay) {
    auto reel = Reel::wind(std::move(replay));
    GABION_TRY(reel);
    auto game =
        decode<Keyframe>(reel->records.front().payload, reel->header.format).and_then([&](const Keyframe& keyframe) {
            return reel->restore(keyframe);
        });
    if (!game) return fail("it is corrupt: ", game.error());
    return Playback(std::move(*reel), std::move(*game));
}

Playback::Playback(Reel reel, Context game) : reel_(std::move(reel)), simulation_(std::move(game)) {}

void Playback::judge(Tick tick, bool matches) {
    if (is_approximate()) return;
    ++checked_;
    if (!matches) mismatch_ = std::min(tick, mismatch_.value_or(tick));
}

void Playback::give_up() {
    reel_.ending = Replay::Ending::corrupt;
    next_record_ = reel_.records.size();
    ticks_left_ = 0;
}

void Playback::meet_keyframe(const Record& record, bool must_load) {
    const auto keyframe = decode<Keyframe>(record.payload, reel_.header.format);
    if (!keyframe) return give_up();
    if (!must_load && !keyframe->jump && !is_approximate()) {
        const auto stored = reel_.world_of(*keyframe);
        if (!stored) return give_up();
        const bool matches = checksum(*stored) == checksum(game().world);
        judge(game().world.tick, matches);
        if (matches) return;
    }
    // From here on it shows what was really played.
    auto restored = reel_.restore(*keyframe);
    if (!restored) return give_up();
    simulation_ = Simulation(std::move(*restored));
    own_.clear();
    ticks_left_ = 0;
    ++era_;
}

void Playback::read(const Record& record) {
    const std::uint32_t format = reel_.header.format;
    if (record.kind == RecordKind::keyframe) {
        meet_keyframe(record, false);
    } else if (record.kind == RecordKind::checksum) {
        const auto stored = decode<Checksum>(record.payload, format);
        if (!stored || own_.empty()) return give_up();
        judge(own_.front().tick, own_.front() == *stored);
        own_.erase(own_.begin());
    } else if (record.kind == RecordKind::remark) {
        auto remark = decode<Remark>(record.payload, format);
        if (!remark || !validate(*remark)) return give_up();
        remarks_.push_back(std::move(*remark));
    } else if (record.kind == RecordKind::turn) {
        auto turn = decode<Turn>(record.payload, format);
        if (!turn || !own_.empty()) return give_up();
        ticks_left_ = std::exchange(turn->ticks, 0);
        play_turn(simulation_, *turn);
    }
}

bool Playback::advance() {
    while (ticks_left_ == 0 && next_record_ < reel_.records.size()) read(reel_.records[next_record_++]);
    if (ticks_left_ == 0) return false;
    --ticks_left_;
    for (const Checksum& due : play_turn(simulation_, {{}, 1})) own_.push_back(due);
    return true;
}

void Playback::seek(Tick tick) {
    const auto after = std::upper_bound(reel_.keyframes.begin() + 1, reel_.keyframes.end(), tick,
                                        [](Tick wanted, const Reel::Place& place) { return wanted < place.tick; });
    const Reel::Place from = *(after - 1);
    if (tick < game().world.tick || from.record >= next_record_) {
        next_record_ = from.record + 1;
        meet_keyframe(reel_.records[from.record], true);
    }
    while (game().world.tick < tick && advance()) simulation_.take_events();
    remarks_.clear();
    ++era_;
}

}  // namespace gabion::persist
