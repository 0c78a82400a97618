// The order in hand, before it is given: a tool's ghost, the line of an aimed shot, and where a move would end.
#pragma once

#include "render/input/controls.hpp"
#include "render/world/stage.hpp"

namespace gabion::render {

void add_intent(const Stage& stage, const Controls& controls);

}  // namespace gabion::render
