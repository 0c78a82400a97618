// Re-simulates a replay, comparing every checksum and keyframe on the way.
#pragma once

#include <optional>

#include "sim/persist/reel.hpp"
#include "sim/simulation.hpp"

namespace gabion::persist {

class Playback {
public:
    /// Fails if not even the opening state is intact.
    [[nodiscard]] static Result<Playback> open(Replay replay);

    /// Runs one tick with the commands before it. False at the end, after any last commands.
    bool advance();
    /// Goes there from the nearest keyframe before it. The events on the way are dropped.
    void seek(Tick tick);

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] const Context& game() const { return simulation_.game(); }
    [[nodiscard]] const Reel& reel() const { return reel_; }
    [[nodiscard]] Replay::Ending ending() const { return reel_.ending; }
    /// The tick that the intact part reaches.
    [[nodiscard]] Tick last_tick() const { return reel_.last_tick; }
    /// It was recorded under older rules, so only its keyframes show just what happened.
    [[nodiscard]] bool is_approximate() const { return reel_.header.rules < kRulesVersion; }
    [[nodiscard]] std::int32_t checksums_checked() const { return checked_; }
    [[nodiscard]] std::optional<Tick> first_mismatch() const { return mismatch_; }
    /// Rises whenever the world is replaced and not stepped.
    [[nodiscard]] std::uint32_t era() const { return era_; }
    /// What has been said since the last call.
    [[nodiscard]] std::vector<Remark> take_remarks() { return std::exchange(remarks_, {}); }

private:
    Playback(Reel reel, Context game);
    void read(const Record& record);
    void meet_keyframe(const Record& record, bool must_load);
    void judge(Tick tick, bool matches);
    void give_up();

    Reel reel_;
    Simulation simulation_;
    std::size_t next_record_ = 1;
    std::int32_t ticks_left_ = 0;
    /// Worked out here, and not yet met in the file.
    std::vector<Checksum> own_;
    std::vector<Remark> remarks_;
    std::int32_t checked_ = 0;
    std::optional<Tick> mismatch_;
    std::uint32_t era_ = 0;
};

}  // namespace gabion::persist
