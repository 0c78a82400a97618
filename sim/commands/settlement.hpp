// Commands that run a settlement: research, routines, the director's temper, trade and prisoners.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::commands {

/// The scenario has it, and the side is the settlement's.
[[nodiscard]] Verdict check_feature(const Game& game, Side side, Feature feature);

Verdict check_kind(const Game& game, Side side, const order::Study& study);
Verdict check_kind(const Game& game, Side side, const order::Schedule& schedule);
Verdict check_kind(const Game& game, Side side, const order::Allow& allow);
Verdict check_kind(const Game& game, Side side, const order::Temper& temper);
Verdict check_kind(const Game& game, Side side, const order::Trade& trade);
Verdict check_kind(const Game& game, Side side, const order::Release& release);

void apply_kind(Game& game, Side side, const order::Study& study);
void apply_kind(Game& game, Side side, const order::Schedule& schedule);
void apply_kind(Game& game, Side side, const order::Allow& allow);
void apply_kind(Game& game, Side side, const order::Temper& temper);
void apply_kind(Game& game, Side side, const order::Trade& trade);
void apply_kind(Game& game, Side side, const order::Release& release);

}  // namespace gabion::commands
