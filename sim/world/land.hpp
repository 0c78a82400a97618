// Everything that is held for each tile.
#pragma once

#include "sim/core/place_grid.hpp"
#include "sim/world/side.hpp"
#include "sim/world/voxels.hpp"

namespace gabion {

/// These limits keep ground plus fog, and the top of anything built, inside a `GridMm`.
constexpr GridMm kDeepestDebris = 8000;
constexpr GridMm kDeepestFog = 8000;
constexpr GridMm kDeepestWater = 16'000;
constexpr GridMm kDeepestGas = 8000;
constexpr Millimetres kHighestBase = 24'000_mm;
constexpr std::int32_t kLargestMap = 1024;
/// Grass and vines run from 0 to this.
constexpr std::uint8_t kFullGrown = 100;

/// Bits of `Land::marks`.
constexpr std::uint8_t kDug = 1;
constexpr std::uint8_t kCratered = 2;
constexpr std::uint8_t kScorched = 4;

/// Mud runs from 0 to this.
constexpr std::uint8_t kFullMud = 100;

/// Routes and speeds know water and mud only by these bands. A place leaves a band well below where it entered it, so
/// a ripple changes nothing.
enum class Wading : std::uint8_t { dry, shallow, waist, deep };
enum class Mire : std::uint8_t { firm, muddy, bog };

/// How high a gallery is dug.
constexpr Level kGalleryLevels = 8;

/// What the voxels do not say about a tile of gallery.
struct Gallery {
    /// A bit for each side that knows of it.
    std::uint8_t known_to = 0;
    /// When its ceiling will fall; 0 while it stands.
    Tick falls_at;
    GABION_FIELDS(known_to, falls_at);

    [[nodiscard]] bool is_known_to(Side side) const { return (known_to >> side.value & 1U) != 0; }
};

struct Spring {
    TilePos tile;
    /// The depth that it adds each second, until the water stands at `level`.
    Millimetres flow;
    Millimetres level;
    GABION_FIELDS(tile, flow, level);
};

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
    /// Depths above the ground. What lies beneath a deck is the top's, so only a gallery has any under.
    PlaceField<GridMm> water{};
    PlaceField<GridMm> gas{};
    /// Only the top has mud.
    PlaceField<std::uint8_t> mud{};
    /// Each place's `Wading` and `Mire`.
    PlaceField<std::uint8_t> wading{};
    PlaceField<std::uint8_t> mire{};
    SparseGrid<Gallery> galleries{};
    std::vector<Spring> springs{};
    /// Water that stands no higher than this neither soaks away nor dries.
    Millimetres water_table{};
    /// Whether water above that runs off at the edge of the map.
    bool has_open_edges = false;
    /// On a drawn map, the level that a tunnel's depth is measured from; otherwise 0.
    std::uint8_t datum = 0;
    GABION_FIELDS(voxels, grade, marks, debris, fog, grass, vines, fire, dread, water, gas, mud, wading, mire,
                  galleries, springs, water_table, has_open_edges, datum);

    [[nodiscard]] static Land empty(std::int32_t width, std::int32_t height) {
        const auto bytes = Grid<std::uint8_t>::filled(width, height);
        const auto depths = Grid<GridMm>::filled(width, height);
        return {Voxels::empty(width, height), bytes, bytes, depths, depths, bytes, bytes, bytes, bytes};
    }
    [[nodiscard]] TileRect bounds() const { return grade.bounds(); }
};

}  // namespace gabion
