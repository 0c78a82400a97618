// Blades of grass, as tall as the rules have them. They have no back, so they are drawn without culling.
#pragma once

#include "render/ground/relief.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render {

/// `density` is the number of tufts on a tile that is full grown.
void mesh_grass(const Relief& relief, TilePos patch, std::int32_t density, SolidMesh& mesh);
/// The tufts of open ground are too sparse to hide anybody, so more are put round whoever lies in it.
void mesh_grass_about(const Relief& relief, Point middle, SolidMesh& mesh);

}  // namespace gabion::render
