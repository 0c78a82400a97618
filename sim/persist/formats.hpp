// The formats that saves and replays have had, as far as is needed to read them.
#pragma once

#include "sim/persist/layout.hpp"
#include "sim/persist/replay.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::persist {

/// Every value that a save or a replay stores by itself. No file holds this struct; it gives each value a name.
struct StoredValues {
    Snapshot snapshot;
    std::vector<TableFile> tables;
    World world;
    Match match;
    Keyframe keyframe;
    Turn turn;
    Checksum checksum;
    ChatMessage chat;
    Tick tick;
    GABION_FIELDS(snapshot, tables, world, match, keyframe, turn, checksum, chat, tick);
};

struct StoredFormat {
    /// Of `StoredValues`.
    Layout layout;
    /// The tables and tuning rows that were added after this format, with the values that an old game gets. They are
    /// written out here, since the installed data may have been rebalanced.
    std::vector<TableFile> later_tables{};
};

/// `number` must have passed `read_header`.
[[nodiscard]] const StoredFormat& stored_format(std::uint32_t number);
[[nodiscard]] const StoredFormat& current_format();

}  // namespace gabion::persist
