// Writing the settlement's story.
#pragma once

#include "sim/game/game.hpp"

namespace gabion {

/// Dates the entry, adds it and tells the player, if the scenario has a settlement at all.
void chronicle(Game& game, Place place, ChronicleEntry entry);
/// For what happens at home.
void chronicle(Game& game, const ChronicleEntry& entry);

}  // namespace gabion
