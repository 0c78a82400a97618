// Readings laid over the map. Each shows by light and dark or by a mark, and never by colour alone.
#pragma once

#include "render/input/controls.hpp"
#include "render/world/stage.hpp"

namespace gabion::render {

void add_overlay(const Stage& stage, MapOverlay overlay, const Controls& controls);
/// How to read it.
[[nodiscard]] std::string_view legend_of(MapOverlay overlay);

}  // namespace gabion::render
