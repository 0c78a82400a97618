// How raiders fight. They know where the colonies are, and of their defenders only what they have seen.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Decides for a raider with no orders. False if there is nothing to do.
bool raid(const Game& game, const Unit& unit, Intent& intent);

[[nodiscard]] Place nearest_home(const Game& game, Place from);
/// The first thing standing that bars the straight way.
[[nodiscard]] std::optional<Place> wall_toward(const Game& game, Place from, Place to);

}  // namespace gabion::ai
