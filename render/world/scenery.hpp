// What stands or grows on one patch of ground, and changes seldom enough to be kept as a mesh.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

struct Scenery {
    Assembly solid;
    /// Roofs and the crowns of trees, which may fade.
    Assembly canopy;
};

void mesh_scenery(const Stage& stage, TileRect area, Scenery& scenery);
/// Changes whenever the meshes would, but for a change of ground.
[[nodiscard]] std::uint64_t scenery_stamp(const Stage& stage, TileRect area);

}  // namespace gabion::render
