// The integer Bresenham line. It crosses the same tiles from either end, and in a mirror.
#pragma once

#include <vector>

#include "sim/core/geometry.hpp"
#include "sim/core/place.hpp"

namespace gabion {

/// Walks the line between two tiles, leaving out both ends. Distances are in half steps from `from`.
///
/// `on_tile(tile, half_steps)` is called for each tile. A diagonal step first calls `on_corner(a, b, half_steps)` with
/// the two tiles that it slips between. Either returns false to stop, and so does the walk.
///
/// Where the line runs exactly between two tiles it touches both, and `worse_of(a, b, half_steps)` says which one it
/// meets. That must depend on what is on them and not on where they are.
///
/// Each step first asks `is_empty(side, tile, step)`, with the cells in a grid `width` wide of one side of its corner
/// (or the tile again) and of its tile. If that holds, neither is called. Most steps are empty, and this way they cost
/// no branch that is hard to predict.
template <class OnTile, class OnCorner, class WorseOf, class IsEmpty>
bool walk_line(TilePos from, TilePos to, OnTile&& on_tile, OnCorner&& on_corner, WorseOf&& worse_of, std::int32_t width,
               IsEmpty is_empty) {
    const TilePos span = to - from;
    const TilePos sign{span.x < 0 ? -1 : 1, span.y < 0 ? -1 : 1};
    const bool wide = std::abs(span.x) >= std::abs(span.y);
    const TilePos along = wide ? TilePos{sign.x, 0} : TilePos{0, sign.y};
    const TilePos across = sign - along;
    const std::int32_t steps = steps_between(from, to);
    const std::int32_t drift = std::min(std::abs(span.x), std::abs(span.y));
    std::int32_t error = -steps;
    const std::int32_t cells_along = along.y * width + along.x;
    const std::int32_t cells_across = across.y * width + across.x;
    std::int32_t cell = from.y * width + from.x;
    std::int32_t drifted = 0;
    for (std::int32_t step = 1; step <= steps; ++step) {
        error += 2 * drift;
        const bool is_between = error == 0;
        const std::int32_t diagonal = ~(error >> 31);
        error -= 2 * steps & diagonal;
        drifted -= diagonal;
        const std::int32_t side = cell + cells_along;
        cell = side + (cells_across & diagonal);
        if (!is_between && is_empty(side, cell, step)) [[likely]]
            continue;
        const TilePos tile = from + TilePos{along.x * step + across.x * drifted, along.y * step + across.y * drifted};
        if (is_between) {
            const TilePos met = worse_of(tile - across, tile, 2 * step);
            const std::int32_t met_cell = met == tile ? cell : side;
            if (!is_empty(met_cell, met_cell, step) && !on_tile(on_top(met), 2 * step)) return false;
            continue;
        }
        if (diagonal != 0 && !on_corner(on_top(tile - across), on_top(tile - along), 2 * step - 1)) return false;
        if (step < steps && !on_tile(on_top(tile), 2 * step)) return false;
    }
    return true;
}

template <class OnTile, class OnCorner, class WorseOf>
bool walk_line(TilePos from, TilePos to, OnTile&& on_tile, OnCorner&& on_corner, WorseOf&& worse_of) {
    return walk_line(from, to, on_tile, on_corner, worse_of, 0,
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
        [](TilePos /*a*/, TilePos /*b*/, std::int32_t /*half_steps*/) { return true; },
        [](TilePos a, TilePos b, std::int32_t /*half_steps*/) { return std::min(a, b); });
    if (to != from) tiles.push_back(to);
    return tiles;
}

}  // namespace gabion
