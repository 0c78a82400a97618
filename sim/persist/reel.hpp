// A replay's records, laid out in time so that it can be played from anywhere.
#pragma once

#include "sim/persist/replay.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::persist {

struct Reel {
    struct Place {
        Tick tick;
        std::size_t record = 0;
    };

    /// Leaves out any stretch that a later jump went back on.
    [[nodiscard]] static Result<Reel> wind(Replay replay);
    [[nodiscard]] Result<World> world_of(const Keyframe& keyframe) const;
    [[nodiscard]] Result<Context> restore(const Keyframe& keyframe) const;

    Header header;
    Replay::Ending ending = Replay::Ending::truncated;
    std::vector<Rules> rules{};
    /// The first is a keyframe.
    std::vector<Record> records{};
    std::vector<Place> keyframes{};
    std::vector<Tick> battles{};
    /// Where the recorder was found to be out of step, and was then repaired.
    std::vector<Tick> repairs{};
    /// How many times the recorder lost the game and loaded it afresh.
    std::int32_t gaps = 0;
    Tick last_tick{};
};

}  // namespace gabion::persist
