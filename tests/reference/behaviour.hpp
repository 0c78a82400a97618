// A digest of what a player could observe in a game.
//
// It reads state through names and plain numbers, and ignores ids and the order of pools. So it stays the same when
// state is laid out anew or gains fields, and changes only when the game plays differently.
#pragma once

#include <string>

#include "sim/game/game.hpp"

namespace gabion::reference {

/// A hash each of positions, health, heights and goods, so that a difference shows its kind.
std::string behaviour_digest(const Game& game);

}  // namespace gabion::reference
