// How raiders fight. They know where the colonies are, and of their defenders only what they have seen.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// Decides for a raider with no orders. False if there is nothing for him to do.
bool raid(Context& game, Unit& unit);

/// Makes for a place that may be moving, without asking for a new route at every step that it takes.
bool approach(const Context& game, Unit& unit, TilePos place);

/// Whether a sapper of that side has anything to break or fill on the tile.
[[nodiscard]] bool can_sap(const Context& game, Side side, TilePos tile);
/// A second of his work on the tile beside him.
void sap(Context& game, Unit& sapper, TilePos tile);

[[nodiscard]] TilePos nearest_home(const Context& game, TilePos from);
/// The first thing built that bars the straight way.
[[nodiscard]] std::optional<TilePos> wall_toward(const Context& game, TilePos from, TilePos to);

}  // namespace gabion::ai
