// Where goods are hauled to.
#pragma once

#include "sim/core/place.hpp"
#include "sim/world/structure.hpp"

namespace gabion {

/// Priorities of stockpiles run from 1, the lowest, to this.
constexpr std::uint8_t kTopStore = 4;

/// A stockpile. Goods are only ever hauled to a higher priority, so hauling comes to rest.
struct Store {
    Id<Store> id;
    Side side;
    TilePos low;
    TilePos high;
    std::uint8_t priority = 2;
    /// The goods that it does not take.
    std::vector<Ref<ItemDef>> refuses{};
    /// The crate that it is, if it is one.
    Id<Structure> crate{};
    Storey storey = Storey::top;
    GABION_FIELDS(id, side, low, high, priority, refuses, crate, storey);

    [[nodiscard]] TileRect area() const { return {low, high}; }
    [[nodiscard]] bool contains(Place place) const { return place.storey == storey && area().contains(place); }
    [[nodiscard]] bool takes(Ref<ItemDef> kind) const {
        return std::find(refuses.begin(), refuses.end(), kind) == refuses.end();
    }
};

}  // namespace gabion
