// How raiders fight. They know where the colonies are, and of their defenders only what they have seen.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

/// Decides for a raider with no orders. False if there is nothing to do.
bool raid(Game& game, Unit& unit);

/// Makes for a place that may be moving, without asking for a new route at every step that it takes.
bool approach(const Game& game, Unit& unit, Place place);

/// Whether a sapper of that side has anything to break or fill on the tile.
[[nodiscard]] bool can_sap(const Game& game, Side side, Place place);
/// A second of a sapper's work on a neighbouring place.
void sap(Game& game, Unit& sapper, Place place);

[[nodiscard]] Place nearest_home(const Game& game, Place from);
/// The first thing built that bars the straight way.
[[nodiscard]] std::optional<Place> wall_toward(const Game& game, Place from, Place to);

}  // namespace gabion::ai
