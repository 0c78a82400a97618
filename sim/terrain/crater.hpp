// What a burst does to the ground. The earth that it moves all comes down again as debris.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// Carves a bowl as deep as the weapon and the ground allow, and shakes earth off the raw trench walls nearby.
void carve_crater(Game& game, const Blast& blast);

/// How far from above it a burst that heaves takes the surface with it. It is 0 for one that lies too deep.
[[nodiscard]] Millimetres heave_radius(const Game& game, const Blast& blast);
/// Brings down the galleries within such a burst's reach, and blows out the ground above it.
void heave(Game& game, const Blast& blast);

/// With that chance for each, a raw wall beside the tile sheds a voxel into it, if it is a cut. `source` sets the rolls
/// apart.
void slump_into(Game& game, TilePos tile, Fixed chance, Purpose purpose, std::uint32_t source);

}  // namespace gabion::terrain
