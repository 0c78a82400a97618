// Grass and vines. Each keeps its own schedule, so many of one never slow the other.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::terrain {

/// One sweep, which visits the black or the white squares of the map by turns.
void grow_grass(Context& game);
void trample(Context& game, TilePos tile);

/// Visits this tick's share of the rows; each is seen once in `vine_period`.
void grow_vines(Context& game);
/// Vines grow on a wall, tree or thicket, and hang onto the tiles at its sides.
[[nodiscard]] bool can_bear_vines(const Context& game, TilePos tile);
/// Brings down the vines on and beside the tile that have nothing left to cling to.
void drop_vines(Context& game, TilePos tile);

}  // namespace gabion::terrain
