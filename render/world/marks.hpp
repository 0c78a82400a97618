// What the player is told on the map itself: plans, the selection, routes, and the order in hand.
#pragma once

#include "render/input/controls.hpp"
#include "render/world/people.hpp"

namespace gabion::render {

/// Under people's feet.
void draw_stores(Batch& batch, const Frame& frame);
void draw_plans(Batch& batch, const Frame& frame, TileRect area);
void draw_selection(Batch& batch, const Frame& frame, const Controls& controls, const People& people);
/// Over everything: the ghost of the tool in hand, the line of an aimed shot, and orders just given.
void draw_intent(Batch& batch, const Frame& frame, const Controls& controls, const Camera& camera);

}  // namespace gabion::render
