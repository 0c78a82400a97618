// The hash by which two machines know that they hold the same world.
#pragma once

#include "sim/core/chunk_set.hpp"
#include "sim/core/executor.hpp"
#include "sim/world/world.hpp"

namespace gabion {

constexpr Tick kChecksumPeriod = 20_ticks;

[[nodiscard]] std::uint64_t world_checksum(const World& world);

/// Most of the land seldom changes, so it is hashed by chunks, and each chunk's hash is kept until it does.
class ChunkHashes {
public:
    explicit ChunkHashes(TileRect map)
        : stale_(map), hashes_(Grid<std::uint64_t>::filled(chunks_for(map.width()), chunks_for(map.height()))) {}

    /// After any change on the tile, other than to its fog or grass.
    void mark(TilePos tile) { stale_.add(tile); }
    void mark_all(const ChunkSet& chunks) { stale_.add_all(chunks); }
    [[nodiscard]] std::uint64_t sum(const Land& land);

private:
    ChunkSet stale_;
    Grid<std::uint64_t> hashes_;
    std::uint64_t sum_ = 0;
};

/// The same checksum, from hashes that have been told of every change.
[[nodiscard]] std::uint64_t world_checksum(const World& world, ChunkHashes& hashes, Executor& executor);

}  // namespace gabion
