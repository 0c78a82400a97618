// Makes a map from a seed.
#pragma once

#include <optional>

#include "sim/game/game.hpp"
#include "sim/mapgen/noise.hpp"

namespace gabion::mapgen {

constexpr std::int32_t kSmallestGenerated = 64;
constexpr std::int32_t kTilesPerHectare = 10'000;

/// Where a map's colonies begin, and where its raiders come in.
struct MapPlan {
    static constexpr std::uint8_t kClearing = 1;
    static constexpr std::uint8_t kLane = 2;

    std::vector<TilePos> homes;
    std::array<TilePos, 4> entries;
    /// The tiles kept open and walkable: a clearing at each home, and lanes that join homes and entries.
    Grid<std::uint8_t> kept_open;

    /// A lone colony's home is `offset` from the middle.
    MapPlan(std::int32_t size, std::int32_t colonies, TilePos offset = {});
};

/// The voxels: relief, strata, marsh, outcrops, ore and finds. A picture, if given, is the relief.
[[nodiscard]] Land shape_land(const Rules& rules, const MapDef& map, const Dice& dice, const MapPlan& layout,
                              const std::optional<Heightmap>& picture);

/// Adds woods, ruins, grass and vines, then lets debris and fog come to rest.
void furnish_land(Game& game, const MapDef& map, const MapPlan& layout);

}  // namespace gabion::mapgen
