// The triangles of one patch of ground.
#pragma once

#include "render/ground/relief.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render {

/// With a stride of 1 it has every wall and hollow. With more, one vertex stands for that many tiles each way.
void mesh_ground(const Relief& relief, TilePos patch, std::int32_t stride, GroundMesh& mesh);
/// Changes whenever the mesh would.
[[nodiscard]] std::uint64_t ground_stamp(const Relief& relief, TilePos patch, std::int32_t stride);

}  // namespace gabion::render
