// Fire in grass, vines and timber. It spreads by side steps only, so any unbroken gap in its fuel stops it.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// The chance that the tile catches from one flame beside it in one round, in still air.
[[nodiscard]] Fixed flammability(const Game& game, TilePos tile);
/// Sets the tile alight. With no fuel it burns only briefly.
void ignite(Game& game, TilePos tile);
/// One round: every fire hurts, smokes, spreads and burns down.
void burn(Game& game);

}  // namespace gabion::terrain
