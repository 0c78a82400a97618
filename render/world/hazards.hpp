// What comes down or hangs in the air and does harm: rain, gas, and earth from a failing ceiling.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

void add_rain(const Stage& stage);
void add_gas(const Stage& stage);
void add_trickles(const Stage& stage);

}  // namespace gabion::render
