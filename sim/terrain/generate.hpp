// Makes a map from a seed.
#pragma once

#include <optional>

#include "sim/space/context.hpp"
#include "sim/terrain/noise.hpp"

namespace gabion::terrain {

constexpr std::int32_t kSmallestGenerated = 64;
constexpr std::int32_t kTilesPerHectare = 10'000;

/// Where a map's colonies begin, and where its raiders come in.
struct Layout {
    static constexpr std::uint8_t kClearing = 1;
    static constexpr std::uint8_t kLane = 2;

    std::vector<TilePos> homes;
    std::array<TilePos, 4> entries;
    /// The tiles kept open and walkable: a clearing at each home, and lanes that join homes and entries.
    Grid<std::uint8_t> kept_open;

    Layout(std::int32_t size, std::int32_t colonies);
};

/// The voxels: relief, strata, marsh, outcrops, ore and finds. A picture, if given, is the relief.
[[nodiscard]] Land shape_land(const MapDef& map, const Dice& dice, const Layout& layout,
                              const std::optional<Heightmap>& picture);

/// Adds woods, ruins, grass and vines, then lets debris and fog come to rest.
void furnish_land(Context& game, const MapDef& map, const Layout& layout);

}  // namespace gabion::terrain
