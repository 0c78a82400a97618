#include "sim/persist/reel.hpp"

#include "sim/persist/codec.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::persist {
namespace {

constexpr Tick kLatestRecord{1'000'000'000};
constexpr std::size_t kMostRuleSets = 1000;

/// `ends` holds the tick that each kept record reaches.
Status wind_on(Reel& reel, std::vector<Tick>& ends, Record record) {
    const std::uint32_t format = reel.header.format;
    Tick now = ends.empty() ? Tick{} : ends.back();
    if (record.kind == RecordKind::rules) {
        if (reel.rules.size() == kMostRuleSets) return fail("it has too many sets of tables");
        auto rules =
            decompress(record.payload)
                .and_then([&](const std::string& bytes) { return decode<std::vector<TableFile>>(bytes, format); })
                .and_then(restore_rules);
        GABION_TRY(rules);
        reel.rules.push_back(std::move(*rules));
        return {};
    }
    if (record.kind == RecordKind::keyframe) {
        const auto keyframe = decode<Keyframe>(record.payload, format);
        GABION_TRY(keyframe);
        if (keyframe->tick < 0_ticks || keyframe->tick > kLatestRecord) return fail("a keyframe is at no tick");
        if (keyframe->jump || ends.empty()) now = keyframe->tick;
        reel.gaps += keyframe->jump ? 1 : 0;
        for (; !ends.empty() && ends.back() > now; ends.pop_back()) reel.records.pop_back();
    } else if (ends.empty()) {
        return fail("it has no opening state");
    } else if (record.kind == RecordKind::turn) {
        const auto turn = decode<Turn>(record.payload, format);
        GABION_TRY(turn);
        now += Tick{turn->ticks};
        if (now > kLatestRecord) return fail("it is too long");
    } else if (record.kind == RecordKind::repair) {
        const auto mismatch = decode<Tick>(record.payload, format);
        GABION_TRY(mismatch);
        reel.repairs.push_back(*mismatch);
    }
    reel.records.push_back(std::move(record));
    ends.push_back(now);
    return {};
}

}  // namespace

Result<Reel> Reel::wind(Replay replay) {
    Reel reel{replay.header, replay.ending};
    std::vector<Tick> ends;
    for (Record& record : replay.records) {
        const Status wound = wind_on(reel, ends, std::move(record));
        if (wound) continue;
        if (ends.empty()) return fail("it is corrupt: ", wound.error());
        reel.ending = Replay::Ending::corrupt;
        break;
    }
    if (ends.empty())
        return fail("it is ", reel.ending == Replay::Ending::truncated ? "truncated" : "corrupt",
                    " before the end of its opening state");
    for (std::size_t place = 0; place < ends.size(); ++place) {
        if (reel.records[place].kind == RecordKind::keyframe) reel.keyframes.push_back({ends[place], place});
        if (reel.records[place].kind == RecordKind::battle) reel.battles.push_back(ends[place]);
    }
    reel.last_tick = ends.back();
    return reel;
}

Result<World> Reel::world_of(const Keyframe& keyframe) const {
    return decompress(keyframe.world).and_then([&](const std::string& bytes) {
        return decode<World>(bytes, header.format);
    });
}

Result<Context> Reel::restore(const Keyframe& keyframe) const {
    if (keyframe.rules >= rules.size()) return fail("a keyframe names tables that are not there");
    auto world = world_of(keyframe);
    GABION_TRY(world);
    if (world->tick != keyframe.tick) return fail("a keyframe is not at the tick that it claims");
    GABION_TRY(validate(*world, rules[keyframe.rules]));
    return Context(rules[keyframe.rules], std::move(*world));
}

}  // namespace gabion::persist
