// What each tile amounts to, worked out from the world for the hot loops. Always current: see edit.hpp.
#pragma once

#include <boost/container/static_vector.hpp>

#include "sim/core/place_grid.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world/world.hpp"

namespace gabion {

/// Debris changes a tile's footing only in bands of this depth, so that a slide seldom disturbs routes.
constexpr std::int32_t kDebrisBandBits = 8;
constexpr GridMm kBlocked = -1;
/// `Tiles::drag` on firm, clear ground.
constexpr std::int32_t kPlainDrag = 16;

/// The ceiling of a place on top.
constexpr Millimetres kOpenSky{INT16_MAX};

/// The place under a tile: a gallery if its voxels hold one, and otherwise the ground beneath a deck.
struct Hollow {
    bool is_gallery = false;
    /// Only a gallery's own. Beneath a deck the floor, the soil and all that lies on them are the tile's.
    GridMm floor = 0;
    GridMm ceiling = 0;
    Voxel soil;
    Voxel roof;
    GridMm weir = 0;
    bool is_airy = true;

    bool operator==(const Hollow&) const = default;
};

struct Tiles {
    /// For each slot, one more than its structure's index, or 0.
    using Slots = std::array<std::uint32_t, kSlots.size()>;

    Grid<GridMm> top;
    Grid<Voxel> soil;
    /// Voxel top plus debris.
    Grid<GridMm> ground;
    /// The top of the highest thing built or growing here, or 0.
    Grid<GridMm> built;
    /// The same, of only what can block or dim sight.
    Grid<GridMm> opaque;
    /// The top of whatever stands in the way of sliding debris, or 0.
    Grid<GridMm> dam;
    /// The same for water.
    Grid<GridMm> weir;
    /// All bits set where fog and gas may lie, and none in a wall.
    Grid<std::int16_t> airy;
    /// How tall grass grows here.
    Grid<std::uint8_t> fertility;
    /// The height that routes reckon with, or `kBlocked`.
    PlaceGrid<GridMm> footing;
    /// The time to cross, by soil and structure.
    PlaceGrid<std::uint8_t> drag;
    PlaceGrid<Slots> slots;
    SparseGrid<Hollow> hollows;

    Tiles() = default;
    Tiles(const World& world, const Rules& rules);

    bool operator==(const Tiles&) const = default;

    /// After any change to the tile.
    void refresh(const World& world, const Rules& rules, TilePos tile);
    /// After its debris alone moved to another band.
    void refresh_footing(const World& world, const Rules& rules, TilePos tile);
    void set_slot(Place place, Slot slot, std::uint32_t entry);

    [[nodiscard]] const Structure* piece(const World& world, Place place, Slot slot) const {
        // Most tiles are bare, and this grid is an eighth of the size.
        if (built[place] == 0 && !place.is_under()) return nullptr;
        const std::uint32_t entry = slots[place][static_cast<std::size_t>(slot)];
        return entry == 0 ? nullptr : &world.structures.slots[entry - 1];
    }

    [[nodiscard]] bool has(Place place) const { return !place.is_under() || hollows.find(place) != nullptr; }
    /// The top, and then the place under it if there is one.
    [[nodiscard]] boost::container::static_vector<Place, 2> places_of(TilePos tile) const {
        if (hollows.find(tile) == nullptr) return {on_top(tile)};
        return {on_top(tile), beneath(tile)};
    }
    /// Null unless the place is in a gallery.
    [[nodiscard]] const Hollow* gallery(Place place) const {
        const Hollow* hollow = place.is_under() ? hollows.find(place) : nullptr;
        return hollow != nullptr && hollow->is_gallery ? hollow : nullptr;
    }
    [[nodiscard, gnu::always_inline]] Millimetres ground_at(Place place) const {
        const Hollow* own = gallery(place);
        return {own != nullptr ? own->floor : ground[place]};
    }
    [[nodiscard]] Millimetres ceiling(Place place) const {
        const Hollow* hollow = place.is_under() ? hollows.find(place) : nullptr;
        return hollow != nullptr ? Millimetres{hollow->ceiling} : kOpenSky;
    }
    /// Whether the air of two places, on tiles side by side, meets.
    [[nodiscard]] bool adjoin(Place a, Place b) const {
        if (!a.is_under() && !b.is_under()) return true;
        return has(a) && has(b) && std::min(ceiling(a), ceiling(b)) > std::max(ground_at(a), ground_at(b));
    }
    /// Calls `visit` with each place on the map that adjoins this one by a side.
    template <class Visit>
    void for_each_beside(Place place, Visit&& visit) const {
        for (const TilePos side : kSides) {
            if (!top.bounds().contains(place + side)) continue;
            if (adjoin(place, place + side)) visit(place + side);
            if (!hollows.empty() && adjoin(place, other_storey(place + side))) visit(other_storey(place + side));
        }
    }

private:
    void refresh_heights(const World& world, const Rules& rules, TilePos tile, Voxels::Top column);
    void refresh_hollow(const World& world, const Rules& rules, TilePos tile, bool has_gap);
    /// Enters what is built at the place in the grids of its tile, or in its gallery.
    void add_structures(const World& world, const Rules& rules, Place place);
    void refresh_fertility(const World& world, const Rules& rules, TilePos tile);
};

}  // namespace gabion
