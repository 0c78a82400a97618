// One value for each tile, row by row.
#pragma once

#include <vector>

#include "sim/core/place.hpp"

namespace gabion {

template <class T>
struct Grid {
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<T> cells;
    GABION_FIELDS(width, height, cells);

    static Grid filled(std::int32_t columns, std::int32_t rows, const T& value = {}) {
        return {columns, rows, std::vector<T>(static_cast<std::size_t>(columns) * rows, value)};
    }

    bool operator==(const Grid&) const = default;
    [[nodiscard]] TileRect bounds() const { return {{0, 0}, {width - 1, height - 1}}; }
    [[nodiscard]] std::int32_t index(TilePos tile) const { return tile.y * width + tile.x; }
    [[nodiscard]] TilePos tile(std::int32_t index) const { return {index % width, index / width}; }
    T& operator[](TilePos tile) { return cells[index(tile)]; }
    const T& operator[](TilePos tile) const { return cells[index(tile)]; }
    [[nodiscard]] T* row(std::int32_t y) { return cells.data() + index({0, y}); }
    [[nodiscard]] const T* row(std::int32_t y) const { return cells.data() + index({0, y}); }
};

}  // namespace gabion
