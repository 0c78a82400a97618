// Tiles and points on the map. x runs right (east) and y down (south).
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "sim/core/fields.hpp"
#include "sim/core/units.hpp"

namespace gabion {

struct TilePos {
    std::int32_t x = 0;
    std::int32_t y = 0;
    GABION_FIELDS(x, y);

    constexpr auto operator<=>(const TilePos&) const = default;
    constexpr TilePos operator+(TilePos step) const { return {x + step.x, y + step.y}; }
    constexpr TilePos operator-(TilePos other) const { return {x - other.x, y - other.y}; }
};

/// East, south, west, north.
constexpr std::array<TilePos, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
/// The sides, then the corners: corner `4 + i` lies between sides `i` and `i + 1`.
constexpr std::array<TilePos, 8> kAround{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The number of king's moves between two tiles.
inline std::int32_t steps_between(TilePos a, TilePos b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

constexpr std::int32_t tiles_squared(TilePos a, TilePos b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

[[nodiscard]] Millimetres distance(TilePos a, TilePos b);

constexpr bool within(TilePos a, TilePos b, Millimetres reach) {
    return std::int64_t{tiles_squared(a, b)} * kTileSide.value * kTileSide.value <=
           std::int64_t{reach.value} * reach.value;
}

/// A rectangle of tiles, both corners included. It is walked row by row.
struct TileRect {
    TilePos low;
    TilePos high;

    struct Walker {
        TilePos at;
        std::int32_t left = 0;
        std::int32_t right = 0;
        constexpr TilePos operator*() const { return at; }
        constexpr void operator++() { at = at.x == right ? TilePos{left, at.y + 1} : TilePos{at.x + 1, at.y}; }
        constexpr bool operator!=(const Walker& other) const { return at.y != other.at.y; }
    };

    static constexpr TileRect spanning(TilePos a, TilePos b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    static constexpr TileRect around(TilePos centre, std::int32_t radius) {
        return {centre - TilePos{radius, radius}, centre + TilePos{radius, radius}};
    }
    [[nodiscard]] constexpr TileRect clipped(TileRect limit) const {
        return {{std::max(low.x, limit.low.x), std::max(low.y, limit.low.y)},
                {std::min(high.x, limit.high.x), std::min(high.y, limit.high.y)}};
    }
    [[nodiscard]] constexpr TileRect including(TilePos tile) const {
        return {spanning(low, tile).low, spanning(high, tile).high};
    }
    /// Without its edge.
    [[nodiscard]] constexpr TileRect inner() const { return {low + TilePos{1, 1}, high - TilePos{1, 1}}; }
    [[nodiscard]] constexpr TilePos clamp(TilePos tile) const {
        return {std::clamp(tile.x, low.x, high.x), std::clamp(tile.y, low.y, high.y)};
    }
    [[nodiscard]] constexpr bool contains(TilePos tile) const {
        return tile.x >= low.x && tile.x <= high.x && tile.y >= low.y && tile.y <= high.y;
    }
    [[nodiscard]] constexpr std::int32_t width() const { return std::max(0, high.x - low.x + 1); }
    [[nodiscard]] constexpr std::int32_t height() const { return std::max(0, high.y - low.y + 1); }
    [[nodiscard]] constexpr std::int32_t area() const { return width() * height(); }
    [[nodiscard]] constexpr Walker begin() const { return {low, low.x, high.x}; }
    [[nodiscard]] constexpr Walker end() const { return {{low.x, area() == 0 ? low.y : high.y + 1}, low.x, high.x}; }
};

/// Calls `visit` for each tile exactly `ring` king's moves from the centre, on the map or not.
template <class Visit>
void for_each_on_ring(TilePos centre, std::int32_t ring, Visit&& visit) {
    for (std::int32_t y = -ring; y <= ring; ++y) {
        const std::int32_t stride = std::abs(y) == ring ? 1 : 2 * ring;
        for (std::int32_t x = -ring; x <= ring; x += stride) visit(centre + TilePos{x, y});
    }
}

/// A point in the air, or the way from one to another. `z` is measured from the bottom of the voxels.
struct Position {
    Millimetres x;
    Millimetres y;
    Millimetres z;
    GABION_FIELDS(x, y, z);

    constexpr bool operator==(const Position&) const = default;
    constexpr Position operator+(Position other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Position operator-(Position other) const { return {x - other.x, y - other.y, z - other.z}; }
    /// The tile under a point, which must not lie west or north of the map.
    [[nodiscard]] constexpr TilePos tile() const { return {x / kTileSide, y / kTileSide}; }
    /// Its length, seen from above.
    [[nodiscard]] Millimetres flat_length() const {
        return {static_cast<std::int32_t>(isqrt(std::int64_t{x.value} * x.value + std::int64_t{y.value} * y.value))};
    }
};

constexpr Position centre_of(TilePos tile, Millimetres z) {
    return {kTileSide * tile.x + kTileSide / 2, kTileSide * tile.y + kTileSide / 2, z};
}

inline Angle bearing(TilePos from, TilePos to) { return bearing(to.x - from.x, to.y - from.y); }

/// Voxels, routes and the spatial index all divide the map into squares of this side.
constexpr std::int32_t kChunkSide = 16;
constexpr std::int32_t chunks_for(std::int32_t tiles) { return (tiles + kChunkSide - 1) / kChunkSide; }
constexpr TilePos chunk_of(TilePos tile) { return {tile.x / kChunkSide, tile.y / kChunkSide}; }
constexpr TileRect tiles_of(TilePos chunk) {
    const TilePos low{chunk.x * kChunkSide, chunk.y * kChunkSide};
    return {low, low + TilePos{kChunkSide - 1, kChunkSide - 1}};
}

}  // namespace gabion
