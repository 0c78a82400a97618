// A generated map's river, ponds and streams. The river and the ponds all stand at one level, the water table.
#pragma once

#include "sim/game/game.hpp"
#include "sim/mapgen/map_plan.hpp"
#include "sim/mapgen/noise.hpp"

namespace gabion::mapgen {

[[nodiscard]] inline bool has_water(const MapDef& map) { return map.river_width > 0_mm || map.ponds_per_hectare > 0; }

/// Lowers the relief, in millimetres, into the beds of the river and the ponds. Returns the water table.
Millimetres carve_waters(Relief& heights, const MapDef& map, const Dice& dice, const MapPlan& layout);
/// Cuts a stream from each spring down to the river, and lines all that water runs over with the riverbed.
void line_waters(Land& land, const MapDef& map, const Dice& dice, const MapPlan& layout);
/// Fills all that lies below the water table.
void flood_land(Game& game);

}  // namespace gabion::mapgen
