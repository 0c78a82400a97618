// Making the land of a drawn map, and what stands on it.
#pragma once

#include "sim/scenario/setup.hpp"

namespace gabion::scenario {

/// The level of a patch's surface, where the ground is at that level.
[[nodiscard]] Level drawn_top(const Patch& patch, Level ground);

[[nodiscard]] Land draw_land(const Rules& rules, const Setup& setup);
/// Its structures, water, fog and gas.
[[nodiscard]] Status furnish_drawn_map(Game& game, const Setup& setup);

/// Draws one tile again, so that an editor can show a stroke at once. The game is then fit only to be looked at.
void redraw_tile(Game& game, TilePos tile, const Patch& patch, Level ground);

}  // namespace gabion::scenario
