// Where in a replay's file each stretch of the game lies, so that it can be played from anywhere.
#pragma once

#include "sim/persist/record_reader.hpp"

namespace gabion::persist {

struct ReplayIndex {
    struct KeyframeEntry {
        RecordPosition position;
        /// How many of those before it must be unpacked first.
        std::size_t chain_length = 0;
    };

    /// A keyframe and the records up to the next.
    struct Segment {
        Tick start;
        /// It falls short of the segment's records if a later jump went back on some of them.
        Tick end;
        /// Among `keyframes`.
        std::size_t keyframe = 0;
    };

    /// Reads and checks every record once. Fails if not even the opening state is intact.
    [[nodiscard]] static Result<ReplayIndex> build(RecordReader& reader);

    [[nodiscard]] Tick first_tick() const { return segments.front().start; }
    [[nodiscard]] Tick last_tick() const { return segments.back().end; }

    ReplayEnding ending = ReplayEnding::truncated;
    /// The offset at which the intact records end.
    std::uint64_t intact_bytes = 0;
    std::vector<RecordPosition> rules{};
    /// All that are in the file, even those that a jump went back on.
    std::vector<KeyframeEntry> keyframes{};
    std::vector<Segment> segments{};
    std::vector<Tick> battles{};
    /// Where the recorder was found to be out of step, and was then repaired.
    std::vector<Tick> repairs{};
    /// How many times the recorder lost the game and loaded it afresh.
    std::int32_t gaps = 0;
    /// Who was playing at the end. A replay of format 1 does not say.
    std::string players{};
};

}  // namespace gabion::persist
