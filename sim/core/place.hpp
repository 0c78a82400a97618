// A place to stand or lie, where a `TilePos` is a whole column of the map.
//
// Bodies, goods, structures, plans and routes are at places. Heights, soil, fog and light belong to tiles. A tile has
// one place so far, its top, so the two are stored alike. A place converts to its tile; the other way must be spelt
// out.
#pragma once

#include "sim/core/geometry.hpp"

namespace gabion {

struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    GABION_FIELDS(x, y);

    constexpr auto operator<=>(const Place&) const = default;
    [[nodiscard]] constexpr TilePos tile() const { return {x, y}; }
    constexpr operator TilePos() const { return tile(); }  // NOLINT(google-explicit-constructor): see above
    /// The place on the same level, that many tiles away.
    constexpr Place operator+(TilePos step) const { return {x + step.x, y + step.y}; }
};

/// The place on top of a tile.
constexpr Place on_top(TilePos tile) { return {tile.x, tile.y}; }

/// Every place in a rectangle, row by row.
class PlacesIn {
public:
    struct Iterator {
        TileRect::Walker tile;
        constexpr Place operator*() const { return on_top(*tile); }
        constexpr void operator++() { ++tile; }
        constexpr bool operator!=(const Iterator& other) const { return tile != other.tile; }
    };

    constexpr explicit PlacesIn(TileRect area) : area_(area) {}
    [[nodiscard]] constexpr Iterator begin() const { return {area_.begin()}; }
    [[nodiscard]] constexpr Iterator end() const { return {area_.end()}; }

private:
    TileRect area_;
};

}  // namespace gabion
