// Carrying a squad from one mission into the next.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// The first side's named survivors of `before` take the places of its named units, those of their own kind first.
/// They keep their names, skills, kit and lasting wounds, have their guns filled, and regain half of their lost health.
/// The two games may have different tables: what the later one lacks is left behind.
void carry_over(Game& game, const Game& before);

}  // namespace gabion::scenario
