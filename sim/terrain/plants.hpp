// Grass and vines. Each keeps its own schedule, so many of one never slow the other.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// One sweep, which visits the black or the white squares of the map by turns.
void grow_grass(Game& game);
void trample(Game& game, TilePos tile);

/// Visits this tick's share of the rows; each is seen once in `vine_period`.
void grow_vines(Game& game);
/// Vines grow on a wall, tree or thicket, and hang onto the tiles at its sides.
[[nodiscard]] bool can_bear_vines(const Game& game, TilePos tile);
/// Brings down the vines on and beside the tile that have nothing left to cling to.
void drop_vines(Game& game, TilePos tile);

}  // namespace gabion::terrain
