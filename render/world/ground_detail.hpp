// What is painted over the smooth ground, tile by tile.
#pragma once

#include "render/world/ground_painter.hpp"

namespace gabion::render {

/// Whether the tile is the floor of something dug, and so has sharp walls.
[[nodiscard]] inline bool is_cut(const Game& game, TilePos tile) {
    return (game.world.land.marks[tile] & kDug) != 0 && game.sunken(tile);
}

/// Tufts, flowers and stones, which thin out with the grass.
void scatter_growth(const Game& game, GroundPatch patch, Grid<sf::Color>& picture);
/// Each cut's darker floor, its lit walls and its shadowed ones.
void carve_cuts(const Game& game, GroundPatch patch, Grid<sf::Color>& picture);

}  // namespace gabion::render
