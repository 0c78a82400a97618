// The settlement's slow business: the turn of the seasons, floods, outposts, the census and the director.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Call once, when the game has its map and its people.
[[nodiscard]] Status open_settlement(Game& game);
/// One tick of all of it. It costs nothing in a scenario that has none.
void advance_settlement(Game& game);

/// Of the first side's people, from 0 to 100.
[[nodiscard]] std::int32_t mean_mood_pct(const Game& game);

}  // namespace gabion::scenario
