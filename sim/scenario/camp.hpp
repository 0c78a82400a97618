// What a generated map gets once its land is made: its mirroring, and each colony's camp and goods.
#pragma once

#include "sim/scenario/setup.hpp"

namespace gabion::scenario {

/// The same world with its north-west quarter reflected into the other three.
[[nodiscard]] World mirrored(const Game& game);

/// Pitches each colony's camp at its home, facing the middle, and scatters what lies outside.
void settle_colonies(Game& game, const Setup& setup);

}  // namespace gabion::scenario
