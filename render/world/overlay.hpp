// Readings laid over the map. Each shows by light and dark or by a mark, and never by colour alone.
#pragma once

#include "render/input/controls.hpp"
#include "render/paint/batch.hpp"

namespace gabion::render {

void draw_overlay(Batch& batch, const Frame& frame, MapOverlay overlay, const Controls& controls, const Camera& camera);
/// How to read it.
[[nodiscard]] std::string_view legend_of(MapOverlay overlay);

}  // namespace gabion::render
