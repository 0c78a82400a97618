// Which chunks each sweep has to visit.
//
// Unlike the other caches these are not functions of the world. Each holds at least the chunks in which its sweep would
// do anything, and a game that has just been loaded starts with all of them, so they change no result.
#pragma once

#include "sim/core/chunk_set.hpp"

namespace gabion {

struct Unrest {
    /// Where debris has moved in this sweep, and in each of the three before. Its rounding comes round in four.
    std::array<ChunkSet, 4> debris;
    ChunkSet burning;
    /// Where water may flow at the next sweep, and where it has changed since its pools were last levelled.
    ChunkSet flowing;
    ChunkSet unlevelled;
    /// Where water may soak away or dry, or mud come or go.
    ChunkSet seeping;
    ChunkSet gassy;

    explicit Unrest(TileRect map) : Unrest(ChunkSet(map)) {}

    void stir_debris(TileRect area) { debris.front().add_around(area); }
    void stir_water(TileRect area) { flowing.add_around(area); }

private:
    explicit Unrest(const ChunkSet& all)
        : debris{all, all, all, all}, burning(all), flowing(all), unlevelled(all), seeping(all), gassy(all) {}
};

}  // namespace gabion
