// The ground from so far off that a tile is a few pixels: a plain grid, with its woods and trenches painted on.
#pragma once

#include "render/ground/relief.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render {

/// From this stride on, structures and trees are only painted.
constexpr std::int32_t kPaintedStride = 4;

void mesh_distant_ground(const Relief& relief, TilePos patch, std::int32_t stride, GroundMesh& mesh);

}  // namespace gabion::render
