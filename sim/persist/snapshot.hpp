// A whole game in bytes. It carries its own tables, so it opens without the mods that it was played with.
#pragma once

#include "sim/game/game.hpp"
#include "sim/match/match.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/container.hpp"

namespace gabion::persist {

struct Snapshot {
    std::vector<TableFile> tables;
    World world;
    Match match;
    GABION_FIELDS(tables, world, match);
};

struct Restored {
    Game game;
    Match match;
};

struct StoredFormat;
/// Checks everything before it builds a game from an encoded `Snapshot`.
[[nodiscard]] Result<Restored> restore_snapshot(std::string_view bytes, const StoredFormat& format);

/// What a save keeps of a match: who holds each seat and who may take one. It has no address, and of the password only
/// that there was one.
[[nodiscard]] Match kept_part(const Match& match);
/// A copy, which another thread may write while the game goes on.
[[nodiscard]] Snapshot copy_to_save(const Game& game, const Match& match);
/// Fails for a game too large to be read back.
[[nodiscard]] Result<std::string> write_save(const Snapshot& snapshot);
[[nodiscard]] inline Result<std::string> write_save(const Game& game, const Match& match) {
    return write_save(copy_to_save(game, match));
}
/// Whether every byte is as it was written. It unpacks nothing.
[[nodiscard]] Result<Header> check_save(std::string_view bytes);
[[nodiscard]] Result<Restored> read_save(std::string_view bytes);

}  // namespace gabion::persist
