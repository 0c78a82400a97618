// What each tile amounts to, worked out from the world for the hot loops. Always current: see edit.hpp.
#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world/world.hpp"

namespace gabion {

/// Debris changes a tile's footing only in bands of this depth, so that a slide seldom disturbs routes.
constexpr std::int32_t kDebrisBandBits = 8;
constexpr GridMm kBlocked = -1;
/// `Tiles::drag` on firm, clear ground.
constexpr std::int32_t kPlainDrag = 16;

struct Tiles {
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
    /// All bits set where fog may lie, and none in a wall.
    Grid<std::int16_t> airy;
    /// The height that routes reckon with, or `kBlocked`.
    Grid<GridMm> footing;
    /// The time to cross, by soil and structure.
    Grid<std::uint8_t> drag;

    /// How tall grass grows here.
    Grid<std::uint8_t> fertility;
    /// For each slot, one more than its structure's index, or 0.
    Grid<std::array<std::uint32_t, kSlots.size()>> slots;

    Tiles() = default;
    Tiles(const World& world, const Rules& rules);
    bool operator==(const Tiles&) const = default;

    /// After any change to the tile.
    void refresh(const World& world, const Rules& rules, TilePos tile);
    /// After its debris alone moved to another band.
    void refresh_footing(const World& world, const Rules& rules, TilePos tile);

    [[nodiscard]] const Structure* piece(const World& world, TilePos tile, Slot slot) const {
        // Most tiles are bare, and this grid is an eighth of the size.
        if (built[tile] == 0) return nullptr;
        const std::uint32_t entry = slots[tile][static_cast<std::size_t>(slot)];
        return entry == 0 ? nullptr : &world.structures.slots[entry - 1];
    }

private:
    void refresh_heights(const World& world, const Rules& rules, TilePos tile, Voxels::Top column);
    void refresh_fertility(const World& world, const Rules& rules, TilePos tile);
};

}  // namespace gabion
