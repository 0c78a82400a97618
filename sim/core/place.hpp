// A place to stand or lie, where a `TilePos` is a whole column of the map.
//
// Bodies, goods, structures, plans and routes are at places. Heights, soil, fog and fire belong to tiles. Every tile
// has a top, and some have a place under it: a gallery, or the ground beneath a deck. A place converts to its tile; the
// other way must be spelt out.
#pragma once

#include "sim/core/geometry.hpp"

namespace gabion {

/// It is four bytes wide so that a `Place` has no padding, and a route can be hashed as it lies.
enum class Storey : std::uint32_t { top, under };  // NOLINT(performance-enum-size)
GABION_NAMES(Storey, "top", "under");

struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    Storey storey = Storey::top;
    GABION_FIELDS(x, y, storey);

    constexpr auto operator<=>(const Place&) const = default;
    [[nodiscard]] constexpr bool is_under() const { return storey == Storey::under; }
    [[nodiscard]] constexpr TilePos tile() const { return {x, y}; }
    constexpr operator TilePos() const { return tile(); }  // NOLINT(google-explicit-constructor): see above
    /// The place on the same storey, that many tiles away. If that is under, there may be no such place.
    constexpr Place operator+(TilePos step) const { return {x + step.x, y + step.y, storey}; }
};

constexpr Place on_storey(TilePos tile, Storey storey) { return {tile.x, tile.y, storey}; }
constexpr Place on_top(TilePos tile) { return on_storey(tile, Storey::top); }
constexpr Place beneath(TilePos tile) { return on_storey(tile, Storey::under); }
constexpr Place other_storey(Place place) { return place.is_under() ? on_top(place) : beneath(place); }

/// Every place of one storey in a rectangle, row by row.
class PlacesIn {
public:
    struct Iterator {
        TileRect::Walker tile;
        Storey storey = Storey::top;
        constexpr Place operator*() const { return on_storey(*tile, storey); }
        constexpr void operator++() { ++tile; }
        constexpr bool operator!=(const Iterator& other) const { return tile != other.tile; }
    };

    constexpr explicit PlacesIn(TileRect area, Storey storey = Storey::top) : area_(area), storey_(storey) {}
    [[nodiscard]] constexpr Iterator begin() const { return {area_.begin(), storey_}; }
    [[nodiscard]] constexpr Iterator end() const { return {area_.end(), storey_}; }

private:
    TileRect area_;
    Storey storey_;
};

}  // namespace gabion
