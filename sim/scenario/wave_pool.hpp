// Drawing a game's waves from those that its scenario offers.
#pragma once

#include "sim/scenario/setup.hpp"

namespace gabion::scenario {

/// By the seed alone, in the order written, and at the setup's difficulty. A wave that leaves nothing to chance is as
/// it was written.
[[nodiscard]] std::vector<Wave> draw_waves(const Rules& rules, const Setup& setup);

}  // namespace gabion::scenario
