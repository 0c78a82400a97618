// Everything that is held for each tile.
#pragma once

#include "sim/world/voxels.hpp"

namespace gabion {

/// These limits keep ground plus fog, and the top of anything built, inside a `GridMm`.
constexpr GridMm kDeepestDebris = 8000;
constexpr GridMm kDeepestFog = 8000;
constexpr Millimetres kHighestBase = 24'000_mm;
constexpr std::int32_t kLargestMap = 1024;
/// Grass and vines run from 0 to this.
constexpr std::uint8_t kFullGrown = 100;

/// Bits of `Land::marks`.
constexpr std::uint8_t kDug = 1;
constexpr std::uint8_t kCratered = 2;
constexpr std::uint8_t kScorched = 4;

struct Land {
    Voxels voxels;
    /// The level of the ground before anyone touched it. Depths are measured from here.
    Grid<std::uint8_t> grade;
    Grid<std::uint8_t> marks;
    Grid<GridMm> debris;
    /// Depth above the ground.
    Grid<GridMm> fog;
    Grid<std::uint8_t> grass;
    Grid<std::uint8_t> vines;
    /// Rounds of burning left.
    Grid<std::uint8_t> fire;
    /// How much the raiders shun the tile, for those who fell near it.
    Grid<std::uint8_t> dread;
    GABION_FIELDS(voxels, grade, marks, debris, fog, grass, vines, fire, dread);

    [[nodiscard]] static Land empty(std::int32_t width, std::int32_t height) {
        const auto bytes = Grid<std::uint8_t>::filled(width, height);
        const auto depths = Grid<GridMm>::filled(width, height);
        return {Voxels::empty(width, height), bytes, bytes, depths, depths, bytes, bytes, bytes, bytes};
    }
    [[nodiscard]] TileRect bounds() const { return grade.bounds(); }
};

}  // namespace gabion
