// The frame of a sweep that moves something across the edges between tiles, in some of the map's chunks.
//
// Every flow is worked out from the state before the sweep, a row at a time, and no edge that leads out of those chunks
// carries any. So what leaves one tile is exactly what enters the next.
#pragma once

#include "sim/core/chunk_set.hpp"
#include "sim/terrain/sweeps.hpp"

namespace gabion::terrain {

/// `flows(from, to, count, out)` writes the flows from `count` tiles, starting at `from`, to as many starting at `to`.
/// `move(first, count, north, south, sideways)` then applies them to one row. Returns the chunks in and beside which
/// anything flowed.
template <class FindFlows, class Move>
ChunkSet sweep_edges(const ChunkSet& chunks, TileRect map, FindFlows&& flows, Move&& move) {
    ChunkSet moved = chunks;
    moved.clear();
    const std::vector<TileRect> runs = chunks.runs();
    std::array<Flows, 2> vertical{};
    Flows sideways{};
    Flows any{};
    const auto sweep_row = [&](TileRect run, std::int32_t y) {
        const TilePos first{run.low.x, y};
        const std::int32_t count = run.width();
        GridMm* south = &vertical[y % 2][first.x];
        if (y < map.high.y) flows(first, first + TilePos{0, 1}, count, south);
        for (std::int32_t x = 0; y == run.high.y && y < map.high.y && x < count; x += kChunkSide) {
            if (!chunks.has_chunk(chunk_of(first + TilePos{x, 1})))
                std::fill_n(south + x, std::min(kChunkSide, count - x), 0);
        }
        if (count > 1) flows(first, first + TilePos{1, 0}, count - 1, &sideways[1]);
        sideways[count] = 0;
        move(first, count, &vertical[1 - y % 2][first.x], south, sideways.data());
        Sweeps<>::note_flows(south, sideways.data(), count, &any[first.x]);
    };
    for (auto band = runs.begin(); band != runs.end();) {
        const auto end = std::find_if(band, runs.end(), [&](const TileRect& run) { return run.low.y != band->low.y; });
        for (std::int32_t y = band->low.y; y <= band->high.y; ++y) {
            if (y == band->high.y) vertical[y % 2].fill(0);
            std::for_each(band, end, [&](const TileRect& run) { sweep_row(run, y); });
        }
        for (; band != end; ++band) {
            for (std::int32_t x = band->low.x; x <= band->high.x; x += kChunkSide) {
                GridMm flowed = 0;
                for (GridMm& each : std::span(&any[x], kChunkSide)) flowed |= std::exchange(each, 0);
                if (flowed != 0) moved.add_around(tiles_of(chunk_of({x, band->low.y})));
            }
        }
    }
    return moved;
}

}  // namespace gabion::terrain
