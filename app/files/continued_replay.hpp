// Finds the replay that a loaded game was recorded in, so that its recording can go on from there.
#pragma once

#include "app/files/disk.hpp"
#include "sim/persist/record_reader.hpp"
#include "sim/persist/replay.hpp"

namespace gabion::files {

struct EarlierReplay {
    Path path;
    persist::ReplayPrefix prefix;
};

/// The first of the candidates that marks a save of the game as it stands, and is of this version.
[[nodiscard]] std::optional<EarlierReplay> find_earlier_replay(std::span<const Path> candidates, const Game& game);
/// Whether the replay was finished with nothing played after that position, so that replacing it loses nothing.
[[nodiscard]] bool ends_after(const Path& replay, persist::RecordPosition position);

}  // namespace gabion::files
