#include "sim/persist/playback.hpp"

#include "sim/persist/migration.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/persist/validate.hpp"
#include "sim/simulation.hpp"
#include "sim/world/checksum.hpp"

namespace gabion::persist {
namespace {

Result<Record> read_record_at(RecordReader& reader, RecordPosition position) {
    reader.seek(position);
    return reader.next().map_error(
        [](ReplayEnding /*why*/) { return std::string("it has changed since it was opened"); });
}

}  // namespace

Result<Playback> Playback::open(std::unique_ptr<std::istream> replay) {
    auto reader = RecordReader::open(std::move(replay));
    GABION_TRY(reader);
    auto index = ReplayIndex::build(*reader);
    GABION_TRY(index);
    Playback playback(std::move(*reader), std::move(*index));
    if (const Status entered = playback.enter_segment(0, true); !entered)
        return fail("it is corrupt: {}", entered.error());
    return playback;
}

void Playback::note_comparison(Tick tick, bool matches) {
    if (is_approximate()) return;
    ++checked_;
    if (!matches) mismatch_ = std::min(tick, mismatch_.value_or(tick));
}

void Playback::give_up() {
    index_.ending = ReplayEnding::corrupt;
    is_finished_ = true;
    ticks_left_ = 0;
}

Status Playback::load_rule_set(std::uint32_t number) {
    if (rules_ && rules_->first == number) return {};
    if (number >= index_.rules.size()) return fail("a keyframe names tables that are not there");
    const RecordPosition resume = reader_.position();
    auto rules =
        read_record_at(reader_, index_.rules[number])
            .and_then([](const Record& record) { return decompress(record.payload); })
            .and_then([&](const std::string& bytes) { return restore_rules(bytes, stored_format(header().format)); });
    reader_.seek(resume);
    GABION_TRY(rules);
    rules_.emplace(number, std::move(*rules));
    return {};
}

Result<Keyframe> Playback::unpack_keyframe(std::size_t number) {
    std::size_t first = number - index_.keyframes[number].chain_length;
    if (last_world_ && last_world_->first >= first && last_world_->first < number) first = last_world_->first + 1;
    for (std::size_t each = first;; ++each) {
        auto keyframe = read_record_at(reader_, index_.keyframes[each].position).and_then([&](const Record& record) {
            return decode_stored<Keyframe>(record.payload, stored_format(header().format));
        });
        GABION_TRY(keyframe);
        auto world =
            decompress(keyframe->world, keyframe->is_delta && last_world_ ? last_world_->second : std::string_view());
        GABION_TRY(world);
        last_world_.emplace(each, std::move(*world));
        if (each == number) return keyframe;
    }
}

Status Playback::enter_segment(std::size_t segment, bool must_load) {
    segment_ = segment;
    read_to_ = index_.segments[segment].start;
    is_finished_ = false;
    const auto keyframe = unpack_keyframe(index_.segments[segment].keyframe);
    GABION_TRY(keyframe);
    GABION_TRY(load_rule_set(keyframe->rules));
    auto world = restore_world(last_world_->second, stored_format(header().format), rules_->second);
    GABION_TRY(world);
    if (!must_load && !keyframe->jump && !is_approximate()) {
        const bool matches = world_checksum(*world) == world_checksum(game().world);
        note_comparison(game().world.tick, matches);
        if (matches) return {};
    }
    // From here on it shows what was really played.
    if (world->tick != keyframe->tick) return fail("a keyframe is not at the tick that it claims");

    simulation_ = Simulation(Game(rules_->second, std::move(*world)));
    own_.clear();
    ticks_left_ = 0;
    ++world_generation_;
    return {};
}

Status Playback::read_next_record() {
    const auto next_segment = [&] {
        is_finished_ = segment_ + 1 == index_.segments.size();
        return is_finished_ ? Status() : enter_segment(segment_ + 1, false);
    };
    if (reader_.position().offset >= index_.intact_bytes) return next_segment();
    const auto record = reader_.next();
    if (!record) return fail("it has changed since it was opened");
    if (record->kind == RecordKind::keyframe) return next_segment();
    if (record->kind == RecordKind::checksum) {
        const auto stored = decode_stored<Checksum>(record->payload, stored_format(header().format));
        if (!stored || own_.empty()) return fail("a checksum is out of place");
        note_comparison(own_.front().tick, own_.front() == *stored);
        own_.erase(own_.begin());
    } else if (record->kind == RecordKind::remark) {
        auto remark = decode_stored<ChatMessage>(record->payload, stored_format(header().format));
        GABION_TRY(remark);
        GABION_TRY(validate(*remark));
        chat_.push_back(std::move(*remark));
    } else if (record->kind == RecordKind::turn) {
        auto turn = decode_stored<Turn>(record->payload, stored_format(header().format));
        if (!turn || !own_.empty()) return fail("a turn is out of place");
        read_to_ += Tick{turn->ticks};
        if (read_to_ > index_.segments[segment_].end) return next_segment();
        ticks_left_ = std::exchange(turn->ticks, 0);
        simulation_->run_turn(*turn);
    }
    return {};
}

bool Playback::advance(Executor& executor) {
    while (ticks_left_ == 0 && !is_finished_) {
        if (!read_next_record()) give_up();
    }
    if (ticks_left_ == 0) return false;
    --ticks_left_;
    for (const Checksum& due : simulation_->run_turn({{}, 1}, executor)) own_.push_back(due);
    return true;
}

void Playback::seek(Tick tick, Executor& executor) {
    const auto after =
        std::upper_bound(index_.segments.begin() + 1, index_.segments.end(), tick,
                         [](Tick wanted, const ReplayIndex::Segment& each) { return wanted < each.start; });
    const auto segment = static_cast<std::size_t>(after - index_.segments.begin() - 1);
    if ((tick < game().world.tick || segment > segment_) && !enter_segment(segment, true)) give_up();
    while (game().world.tick < tick && advance(executor)) simulation_->take_events();
    chat_.clear();
    ++world_generation_;
}

}  // namespace gabion::persist
