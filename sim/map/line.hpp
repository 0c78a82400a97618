// The integer Bresenham line. It crosses the same tiles from either end.
#pragma once

#include <vector>

#include "sim/core/geometry.hpp"

namespace gabion {

/// Walks the line between two tiles, leaving out both ends. Distances are in half steps from `from`.
///
/// `on_tile(tile, half_steps)` is called for each tile. A diagonal step first calls `on_corner(a, b, half_steps)` with
/// the two tiles that it slips between. Either returns false to stop, and so does the walk.
///
/// Each step first asks `is_empty(side, tile, step)`, with the cells in a grid `width` wide of one side of its corner
/// (or the tile again) and of its tile. If that holds, neither is called. Most steps are empty, and this way they cost
/// no branch that is hard to predict.
template <class OnTile, class OnCorner, class IsEmpty>
bool walk_line(TilePos from, TilePos to, OnTile&& on_tile, OnCorner&& on_corner, std::int32_t width, IsEmpty is_empty) {
    const TilePos span = to - from;
    const TilePos sign{span.x < 0 ? -1 : 1, span.y < 0 ? -1 : 1};
    const bool wide = std::abs(span.x) >= std::abs(span.y);
    const TilePos along = wide ? TilePos{sign.x, 0} : TilePos{0, sign.y};
    const TilePos across = sign - along;
    const std::int32_t steps = steps_between(from, to);
    const std::int32_t drift = std::min(std::abs(span.x), std::abs(span.y));
    // Where the line passes exactly between two tiles, both directions must settle on the same one.
    std::int32_t error = from < to ? -steps : -steps - 1;
    const std::int32_t cells_along = along.y * width + along.x;
    const std::int32_t cells_across = across.y * width + across.x;
    std::int32_t cell = from.y * width + from.x;
    std::int32_t drifted = 0;
    for (std::int32_t step = 1; step <= steps; ++step) {
        error += 2 * drift;
        const std::int32_t diagonal = ~(error >> 31);
        error -= 2 * steps & diagonal;
        drifted -= diagonal;
        const std::int32_t side = cell + cells_along;
        cell = side + (cells_across & diagonal);
        if (is_empty(side, cell, step)) [[likely]]
            continue;
        const TilePos tile = from + TilePos{along.x * step + across.x * drifted, along.y * step + across.y * drifted};
        if (diagonal != 0 && !on_corner(on_top(tile - across), on_top(tile - along), 2 * step - 1)) return false;
        if (step < steps && !on_tile(on_top(tile), 2 * step)) return false;
    }
    return true;
}

template <class OnTile, class OnCorner>
bool walk_line(TilePos from, TilePos to, OnTile&& on_tile, OnCorner&& on_corner) {
    return walk_line(from, to, on_tile, on_corner, 0,
                     [](std::int32_t /*side*/, std::int32_t /*tile*/, std::int32_t /*step*/) { return false; });
}

/// The tiles of the line, both ends included.
inline std::vector<TilePos> tiles_along(TilePos from, TilePos to) {
    std::vector<TilePos> tiles{from};
    walk_line(
        from, to,
        [&](TilePos tile, std::int32_t /*half_steps*/) {
            tiles.push_back(tile);
            return true;
        },
        [](TilePos /*a*/, TilePos /*b*/, std::int32_t /*half_steps*/) { return true; });
    if (to != from) tiles.push_back(to);
    return tiles;
}

}  // namespace gabion
