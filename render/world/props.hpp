// What stays in one place but is drawn afresh each frame: goods, flags, lamps, flames and flares.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

void add_piles(const Stage& stage);
/// Those of the salvage points.
void add_flags(const Stage& stage);
void add_fires(const Stage& stage);

}  // namespace gabion::render
