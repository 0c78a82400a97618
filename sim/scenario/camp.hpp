// What a generated map gets once its land is made: its mirroring, and each colony's camp and goods.
#pragma once

#include "sim/mapgen/generate.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::scenario {

/// The same world with each tile made like the one that it reflects.
[[nodiscard]] World mirrored(const Game& game, const mapgen::MapPlan& layout);

/// Pitches each colony's camp at its home, facing the middle, and scatters what lies outside.
void settle_colonies(Game& game, const Setup& setup);

}  // namespace gabion::scenario
