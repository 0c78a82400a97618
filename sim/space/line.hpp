// The integer Bresenham line. It crosses the same tiles from either end.
#pragma once

#include <vector>

#include "sim/core/geometry.hpp"

namespace gabion::space {

/// Walks the line between two tiles, leaving out both ends. Distances are in half steps from `from`.
///
/// `on_tile(tile, half_steps)` is called for each tile. A diagonal step first calls `on_corner(a, b, half_steps)` with
/// the two tiles that it slips between. Either returns false to stop, and so does the walk.
/// Neither is called for a step of which `is_empty(side, tile, half_steps)` holds, where `side` is one side of the
/// step's corner, or the tile again. Most steps are empty, and this way they cost no branch that is hard to predict.
template <class OnTile, class OnCorner, class IsEmpty>
bool walk_line(TilePos from, TilePos to, OnTile&& on_tile, OnCorner&& on_corner, IsEmpty&& is_empty) {
    const TilePos span = to - from;
    const TilePos sign{span.x < 0 ? -1 : 1, span.y < 0 ? -1 : 1};
    const bool wide = std::abs(span.x) >= std::abs(span.y);
    const TilePos along = wide ? TilePos{sign.x, 0} : TilePos{0, sign.y};
    const TilePos across = sign - along;
    const std::int32_t steps = steps_between(from, to);
    const std::int32_t drift = std::min(std::abs(span.x), std::abs(span.y));
    // Where the line passes exactly between two tiles, both directions must settle on the same one.
    std::int32_t error = from < to ? -steps : -steps - 1;
    TilePos tile = from;
    for (std::int32_t step = 1; step <= steps; ++step) {
        error += 2 * drift;
        const std::int32_t diagonal = ~(error >> 31);
        error -= 2 * steps & diagonal;
        const TilePos side = tile + along;
        tile = side + TilePos{across.x & diagonal, across.y & diagonal};
        if (is_empty(side, tile, 2 * step)) [[likely]]
            continue;
        if (diagonal != 0 && !on_corner(side, tile - along, 2 * step - 1)) return false;
        if (step < steps && !on_tile(tile, 2 * step)) return false;
    }
    return true;
}

template <class OnTile, class OnCorner>
bool walk_line(TilePos from, TilePos to, OnTile&& on_tile, OnCorner&& on_corner) {
    return walk_line(from, to, on_tile, on_corner,
                     [](TilePos /*side*/, TilePos /*tile*/, std::int32_t /*half_steps*/) { return false; });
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

}  // namespace gabion::space
