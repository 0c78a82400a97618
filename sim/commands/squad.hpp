// Commands that pick and name a squad.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::commands {

/// Whether the squad may still be picked.
[[nodiscard]] bool is_mustering(const Game& game);

Verdict check_kind(const Game& game, Side side, const order::Enlist& enlist);
void apply_kind(Game& game, Side side, const order::Enlist& enlist);
Verdict check_kind(const Game& game, Side side, const order::Rename& rename);
void apply_kind(Game& game, Side side, const order::Rename& rename);

}  // namespace gabion::commands
