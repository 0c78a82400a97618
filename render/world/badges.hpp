// Over the fog: each person's side, health and plight, where enemies were last seen, and the salvage points.
#pragma once

#include "render/paint/camera.hpp"
#include "render/world/people.hpp"

namespace gabion::render {

void draw_badges(Batch& batch, const Frame& frame, const Camera& camera, const People& people);

void draw_bar(Batch& batch, Point middle, float filled, Tint tint);

}  // namespace gabion::render
