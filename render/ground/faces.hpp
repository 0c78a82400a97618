// Every face of the ground but the tops of tiles: walls, the map's edge, and the floors and ceilings of hollows.
//
// A face belongs to the tile whose air it bounds, so the walls of a trench are the trench's. Each is of one material,
// which is what gives a wall its strata.
#pragma once

#include <boost/container/static_vector.hpp>

#include "render/ground/relief.hpp"

namespace gabion::render {

/// Convex, in the order of a front face.
using Polygon = boost::container::static_vector<Vec3, 8>;

struct Face {
    Polygon corners;
    Vec3 normal{};
    /// The tile that it is made of, and its material. No material is debris.
    TilePos tile;
    Voxel material;
    /// For a wall, the two ends of its top edge.
    Vec3 lip_from{};
    Vec3 lip_to{};
    bool is_underground = false;
};

/// Adds the tile's faces to the list.
void find_faces(const Relief& relief, TilePos tile, std::vector<Face>& faces);

}  // namespace gabion::render
