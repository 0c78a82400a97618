// Re-simulates a replay, comparing every checksum and keyframe on the way.
#pragma once

#include <optional>

#include "sim/persist/replay.hpp"
#include "sim/simulation.hpp"

namespace gabion::persist {

class Playback {
public:
    /// Fails if not even the opening state is intact.
    [[nodiscard]] static Result<Playback> open(Replay replay);

    /// Runs one tick with the commands before it. False at the end, after any last commands.
    bool advance();

    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] const Context& game() const { return simulation_.game(); }
    [[nodiscard]] Replay::Ending ending() const { return replay_.ending; }
    /// The tick that the intact part reaches.
    [[nodiscard]] Tick last_tick() const { return last_tick_; }
    [[nodiscard]] std::int32_t checksums_checked() const { return checked_; }
    [[nodiscard]] std::optional<Tick> first_mismatch() const { return mismatch_; }

private:
    Playback(Replay replay, Context game);
    void compare(const Record& record);
    void judge(Tick tick, bool matches);
    void give_up();

    Replay replay_;
    Simulation simulation_;
    std::size_t next_record_ = 2;
    std::int32_t ticks_left_ = 0;
    /// Worked out here, and not yet met in the file.
    std::vector<Checksum> own_;
    Tick last_tick_;
    std::int32_t checked_ = 0;
    std::optional<Tick> mismatch_;
};

}  // namespace gabion::persist
