// Commands that run a colony: who does what, with what, and where things are kept.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Prioritise& prioritise);
Verdict check_kind(const Game& game, Side side, const order::DoNow& now);
Verdict check_kind(const Game& game, Side side, const order::Post& post);
Verdict check_kind(const Game& game, Side side, const order::Alarm& alarm);
Verdict check_kind(const Game& game, Side side, const order::Equip& equip);
Verdict check_kind(const Game& game, Side side, const order::Keep& keep);
Verdict check_kind(const Game& game, Side side, const order::Make& make);
Verdict check_kind(const Game& game, Side side, const order::RankBill& rank);
Verdict check_kind(const Game& game, Side side, const order::Stockpile& stockpile);
Verdict check_kind(const Game& game, Side side, const order::RankStore& rank);
Verdict check_kind(const Game& game, Side side, const order::FilterStore& filter);

void apply_kind(Game& game, Side side, const order::Prioritise& prioritise);
void apply_kind(Game& game, Side side, const order::DoNow& now);
void apply_kind(Game& game, Side side, const order::Post& post);
void apply_kind(Game& game, Side side, const order::Alarm& alarm);
void apply_kind(Game& game, Side side, const order::Equip& equip);
void apply_kind(Game& game, Side side, const order::Keep& keep);
void apply_kind(Game& game, Side side, const order::Make& make);
void apply_kind(Game& game, Side side, const order::RankBill& rank);
void apply_kind(Game& game, Side side, const order::Stockpile& stockpile);
void apply_kind(Game& game, Side side, const order::RankStore& rank);
void apply_kind(Game& game, Side side, const order::FilterStore& filter);

}  // namespace gabion::commands
