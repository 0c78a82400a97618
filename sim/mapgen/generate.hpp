// Makes a map from a seed.
#pragma once

#include <optional>

#include "sim/game/game.hpp"
#include "sim/mapgen/map_plan.hpp"
#include "sim/mapgen/noise.hpp"

namespace gabion::mapgen {

constexpr std::int32_t kSmallestGenerated = 64;
constexpr std::int32_t kTilesPerHectare = 10'000;

/// The voxels: relief, strata, marsh, outcrops, ore and finds. A picture, if given, is the relief.
[[nodiscard]] Land shape_land(const Rules& rules, const MapDef& map, const Dice& dice, const MapPlan& layout,
                              const std::optional<Heightmap>& picture);

/// Adds woods, ruins, grass and vines, then lets debris and fog come to rest.
void furnish_land(Game& game, const MapDef& map, const MapPlan& layout);

}  // namespace gabion::mapgen
