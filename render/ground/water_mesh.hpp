// The surface of the water on one patch of ground.
#pragma once

#include "render/ground/relief.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render {

/// The depth that a vertex's full byte stands for. water.vert has the same.
constexpr Metres kWaterScale = 2;

/// Each vertex has its depth in place of its sway, and its colour is that of the earth that the water has stirred up.
void mesh_water(const Relief& relief, TilePos patch, SolidMesh& mesh);
/// Changes whenever the mesh would, but for a change of ground. It is 0 for a dry patch.
[[nodiscard]] std::uint64_t water_stamp(const Relief& relief, TilePos patch);

}  // namespace gabion::render
