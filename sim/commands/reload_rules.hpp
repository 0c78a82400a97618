// Changing the tables of a game in progress. What the world refers to is found again by its id.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::ReloadRules& reload);
void apply_kind(Game& game, Side side, const order::ReloadRules& reload);

}  // namespace gabion::commands
