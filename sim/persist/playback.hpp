// Re-simulates a replay, comparing every checksum and keyframe on the way.
#pragma once

#include <optional>

#include "sim/persist/replay_index.hpp"
#include "sim/simulation.hpp"

namespace gabion::persist {

class Playback {
public:
    /// Fails if not even the opening state is intact.
    [[nodiscard]] static Result<Playback> open(std::unique_ptr<std::istream> replay);

    /// Runs one tick with the commands before it. False at the end, after any last commands.
    bool advance(Executor& executor = Executor::serial());
    /// Goes there from the nearest keyframe before it. The events on the way are dropped.
    void seek(Tick tick, Executor& executor = Executor::serial());

    [[nodiscard]] Simulation& simulation() { return *simulation_; }
    [[nodiscard]] const Game& game() const { return simulation_->game(); }
    [[nodiscard]] const Header& header() const { return reader_.header(); }
    [[nodiscard]] const ReplayIndex& index() const { return index_; }
    [[nodiscard]] ReplayEnding ending() const { return index_.ending; }
    /// The tick that the intact part reaches.
    [[nodiscard]] Tick last_tick() const { return index_.last_tick(); }
    /// It was recorded under older rules, so only its keyframes show just what happened.
    [[nodiscard]] bool is_approximate() const { return header().rules < kRulesVersion; }
    [[nodiscard]] std::int32_t checksums_checked() const { return checked_; }
    [[nodiscard]] std::optional<Tick> first_mismatch() const { return mismatch_; }
    /// Rises whenever the world is replaced and not stepped.
    [[nodiscard]] std::uint32_t world_generation() const { return world_generation_; }
    /// What has been said since the last call.
    [[nodiscard]] std::vector<ChatMessage> take_chat() { return std::exchange(chat_, {}); }

private:
    Playback(RecordReader reader, ReplayIndex index) : reader_(std::move(reader)), index_(std::move(index)) {}

    [[nodiscard]] Status read_next_record();
    /// Compares the segment's keyframe with the game, and loads it if they differ or `must_load` is set.
    [[nodiscard]] Status enter_segment(std::size_t segment, bool must_load);
    /// Leaves the reader after that keyframe, and its world in `last_world_`.
    [[nodiscard]] Result<Keyframe> unpack_keyframe(std::size_t number);
    [[nodiscard]] Status load_rule_set(std::uint32_t number);
    void note_comparison(Tick tick, bool matches);
    void give_up();

    RecordReader reader_;
    ReplayIndex index_;
    std::optional<Simulation> simulation_;
    /// The set of tables last read, and its number.
    std::optional<std::pair<std::uint32_t, Rules>> rules_;
    /// The encoded world of the keyframe last read, and its number.
    std::optional<std::pair<std::size_t, std::string>> last_world_;
    std::size_t segment_ = 0;
    /// The tick that the segment's records have reached.
    Tick read_to_;
    bool is_finished_ = false;
    std::int32_t ticks_left_ = 0;
    /// Worked out here, and not yet met in the file.
    std::vector<Checksum> own_;
    std::vector<ChatMessage> chat_;
    std::int32_t checked_ = 0;
    std::optional<Tick> mismatch_;
    std::uint32_t world_generation_ = 0;
};

}  // namespace gabion::persist
