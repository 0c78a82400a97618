// What the player is told about the war underground: where galleries run, which are failing, what a charge would take,
// where digging was heard, and what a tunnel order would dig.
#pragma once

#include "render/input/controls.hpp"
#include "render/world/stage.hpp"

namespace gabion::render {

void add_galleries(const Stage& stage, const Controls& controls);
void add_tunnel_ghost(const Stage& stage, const order::Tunnel& tunnel, TileRect area);

}  // namespace gabion::render
