// Works out the shapes of one patch of tiles. relief.hpp explains them.
#pragma once

#include <span>

#include "render/ground/relief.hpp"

namespace gabion::render {

/// How many tiles each way a hill is smoothed over.
constexpr std::int32_t kSmoothingReach = 3;

/// `shapes` are the patch's, row by row. Those off the map are left as they are.
void shape_patch(const Relief& relief, TilePos patch, std::span<TileShape> shapes);

}  // namespace gabion::render
