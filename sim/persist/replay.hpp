// A replay: a header, then records that are appended during play, each with its own check.
#pragma once

#include <span>

#include "sim/core/hash.hpp"
#include "sim/game/game.hpp"
#include "sim/match/match.hpp"
#include "sim/persist/container.hpp"

namespace gabion::persist {

/// A larger keyframe is followed by a longer wait, between these two.
constexpr Tick kShortestKeyframePeriod = kSecond * 30;
constexpr Tick kLongestKeyframePeriod = kSecond * 300;
/// At most this many keyframes in a row are packed against the one before.
constexpr std::size_t kLongestDeltaChain = 32;
/// A battle record stands for this much fighting.
constexpr Tick kBattleSpan = kSecond * 5;

/// Stored by number. Append only.
enum class RecordKind : std::uint8_t { rules, keyframe, turn, checksum, end, remark, battle, repair, players, saved };

GABION_NAMES(RecordKind, "rules", "keyframe", "turn", "checksum", "end", "remark", "battle", "repair", "players",
             "saved");

/// Stored as its kind (1 byte), length (4), a check of those (2), the payload, and a check of it all (4).
struct Record {
    static constexpr std::size_t kLead = 5;
    static constexpr std::size_t kPayloadAt = kLead + sizeof(std::uint16_t);
    static constexpr std::size_t kFraming = kPayloadAt + sizeof(std::uint32_t);

    RecordKind kind = RecordKind::end;
    std::string payload;
};

template <class Check>
[[nodiscard]] Check record_check(std::string_view bytes, std::uint64_t number) {
    return static_cast<Check>(hash_bytes(bytes, number));
}

struct Keyframe {
    Tick tick;
    /// Which of the replay's sets of rules it is played by, counting from 0.
    std::uint32_t rules = 0;
    /// The turns before it do not lead here: the recorder was away, or was following a host who had been replaced.
    bool jump = false;
    /// Compressed.
    std::string world;
    /// Whether it was compressed against the world of the keyframe before it in the file.
    bool is_delta = false;
    GABION_FIELDS(tick, rules, jump, world, is_delta);
};

/// The record as it is stored. Its check takes in its place in the file, so none can be dropped or moved unnoticed.
[[nodiscard]] std::string write_record(const Record& record, std::uint64_t place);

/// The names of the people who hold seats, with commas between.
[[nodiscard]] std::string player_names(const Match& match);

/// What a `saved` record holds for a game in that state.
[[nodiscard]] std::string save_mark(const Game& game);

/// The start of a replay, up to the moment at which a game was saved.
struct ReplayPrefix {
    std::string bytes;
    std::uint64_t records = 0;
    std::uint32_t rule_sets = 0;
};

/// Turns a game as it is played into the bytes to append to its replay.
class Recorder {
public:
    explicit Recorder(const Game& game);
    /// Goes on from a prefix that ends with the game as it now is. Its bytes are taken again.
    Recorder(const Game& game, ReplayPrefix prefix);

    /// After the turn has run. `checksums` are the host's.
    void add_turn(const Turn& turn, std::span<const Checksum> checksums);
    /// Adds a keyframe if one is due. The world must be known to match the host's.
    void offer_keyframe(const Game& game);
    void add_keyframe(const Game& game, bool jump = false);
    void add_chat(const ChatMessage& remark);
    void note_fighting(Tick now);
    /// Records who is playing, if that has changed.
    void note_players(const Match& match);
    /// The tick at which this machine was found to be out of step.
    void note_repair(Tick mismatch);
    /// Marks the place from which a save of the game as it stands will go on.
    void note_save(const Game& game) { add(RecordKind::saved, save_mark(game)); }
    void finish() { add(RecordKind::end, ""); }
    /// The bytes since the last call.
    [[nodiscard]] std::string take() { return std::exchange(bytes_, {}); }

private:
    void add(RecordKind kind, std::string payload) { bytes_ += write_record({kind, std::move(payload)}, written_++); }
    std::uint32_t number_of(const Rules& rules);

    std::string bytes_;
    std::uint64_t written_ = 0;
    std::vector<std::uint64_t> fingerprints_;
    std::string players_;
    /// The encoded world of the last keyframe, if the next is to be packed against it.
    std::string last_world_;
    std::size_t chain_length_ = 0;
    Tick next_keyframe_;
    Tick next_battle_;
};

}  // namespace gabion::persist
