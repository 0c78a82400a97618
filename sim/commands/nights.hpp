// Commands that steer a game of nights.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Choose& choose);
Verdict check_kind(const Game& game, Side side, const order::CallNight& call);
Verdict check_kind(const Game& game, Side side, const order::PlayOn& play_on);

Verdict check_kind(const Game& game, Side side, const order::Concede& concede);
void apply_kind(Game& game, Side side, const order::Concede& concede);
void apply_kind(Game& game, Side side, const order::Choose& choose);
void apply_kind(Game& game, Side side, const order::CallNight& call);
void apply_kind(Game& game, Side side, const order::PlayOn& play_on);

}  // namespace gabion::commands
