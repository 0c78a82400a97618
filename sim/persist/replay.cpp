#include "sim/persist/replay.hpp"

#include "sim/world/checksum.hpp"

namespace gabion::persist {

namespace {

/// What keyframes may add to a replay in a game second.
constexpr std::size_t kKeyframeBytesASecond = 4096;

/// The wait after a keyframe of that size. A seek simulates all of it again, so with many units it is kept short.
Tick keyframe_period(const World& world, std::size_t bytes) {
    constexpr std::size_t kMostUnitSeconds = 300'000;
    const std::size_t seconds = std::min(bytes / kKeyframeBytesASecond, kMostUnitSeconds / (world.units.size() + 1));
    return std::clamp(kSecond * static_cast<std::int32_t>(seconds), kShortestKeyframePeriod, kLongestKeyframePeriod);
}

}  // namespace

std::string write_record(const Record& record, std::uint64_t place) {
    std::string bytes(1, static_cast<char>(record.kind));
    put_integer(bytes, static_cast<std::uint32_t>(record.payload.size()));
    put_integer(bytes, record_check<std::uint16_t>(bytes, place));
    bytes += record.payload;
    put_integer(bytes, record_check<std::uint32_t>(bytes, place));
    return bytes;
}

Recorder::Recorder(const Game& game) : bytes_(write_header(current_header(FileKind::replay))) { add_keyframe(game); }

Recorder::Recorder(const Game& game, ReplayPrefix prefix)
    : bytes_(std::move(prefix.bytes)), written_(prefix.records), fingerprints_(prefix.rule_sets) {
    add_keyframe(game);
}

std::string save_mark(const Game& game) {
    std::string mark;
    put_integer(mark, world_checksum(game.world));
    put_integer(mark, game.rules.fingerprint);
    return mark;
}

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

void Recorder::offer_keyframe(const Game& game) {
    if (game.world.tick >= next_keyframe_) add_keyframe(game);
}

void Recorder::add_keyframe(const Game& game, bool jump) {
    std::string world = encode(game.world);
    const Keyframe keyframe{game.world.tick, number_of(game.rules), jump, compress(world, last_world_),
                            !last_world_.empty()};
    add(RecordKind::keyframe, encode(keyframe));
    next_keyframe_ = game.world.tick + keyframe_period(game.world, keyframe.world.size());
    // A small world is stored whole each time, so that a seek has only one to unpack.
    const bool is_large =
        keyframe.is_delta || keyframe.world.size() > kKeyframeBytesASecond * (kShortestKeyframePeriod / kSecond);
    chain_length_ = keyframe.is_delta ? chain_length_ + 1 : 0;
    last_world_ = is_large && chain_length_ < kLongestDeltaChain ? std::move(world) : std::string();
}

void Recorder::add_chat(const ChatMessage& remark) { add(RecordKind::remark, encode(remark)); }

void Recorder::note_fighting(Tick now) {
    if (now < next_battle_) return;
    add(RecordKind::battle, "");
    next_battle_ = now + kBattleSpan;
}

std::string player_names(const Match& match) {
    std::vector<std::string_view> names;
    for (const Player& player : match.roster) {
        if (player.role == Role::player) names.emplace_back(player.name);
    }
    return joined(names, ", ");
}

void Recorder::note_players(const Match& match) {
    if (const std::string names = player_names(match); names != players_) add(RecordKind::players, players_ = names);
}

void Recorder::note_repair(Tick mismatch) { add(RecordKind::repair, encode(mismatch)); }

}  // namespace gabion::persist
