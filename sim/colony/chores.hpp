// The work that a colony sees for itself: repairs, fields, workshops, fires, the beacon and the dead.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Once a second, posts a plan for each chore that wants doing, and clears away those that no longer do.
void post_chores(Game& game);

[[nodiscard]] std::int32_t kept_of(const Game& game, Side side, Ref<RecipeDef> recipe);
}  // namespace gabion::colony
