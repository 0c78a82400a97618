// Commands for vehicles. A vehicle is moved and fought by ordering its crew.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Board& board);
Verdict check_kind(const Game& game, Side side, const order::Alight& alight);
Verdict check_kind(const Game& game, Side side, const order::Cart& cart);
Verdict check_kind(const Game& game, Side side, const order::Fit& fit);
void apply_kind(Game& game, Side side, const order::Board& board);
void apply_kind(Game& game, Side side, const order::Alight& alight);
void apply_kind(Game& game, Side side, const order::Cart& cart);
void apply_kind(Game& game, Side side, const order::Fit& fit);

}  // namespace gabion::commands
