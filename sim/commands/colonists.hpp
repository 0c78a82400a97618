// Commands that run a colony: who does what, with what, and where things are kept.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side side, const order::Prioritise& prioritise);
Status check_kind(const Context& game, Side side, const order::DoNow& now);
Status check_kind(const Context& game, Side side, const order::Post& post);
Status check_kind(const Context& game, Side side, const order::Alarm& alarm);
Status check_kind(const Context& game, Side side, const order::Equip& equip);
Status check_kind(const Context& game, Side side, const order::Keep& keep);
Status check_kind(const Context& game, Side side, const order::Stockpile& stockpile);
Status check_kind(const Context& game, Side side, const order::RankStore& rank);
Status check_kind(const Context& game, Side side, const order::FilterStore& filter);

void apply_kind(Context& game, Side side, const order::Prioritise& prioritise);
void apply_kind(Context& game, Side side, const order::DoNow& now);
void apply_kind(Context& game, Side side, const order::Post& post);
void apply_kind(Context& game, Side side, const order::Alarm& alarm);
void apply_kind(Context& game, Side side, const order::Equip& equip);
void apply_kind(Context& game, Side side, const order::Keep& keep);
void apply_kind(Context& game, Side side, const order::Stockpile& stockpile);
void apply_kind(Context& game, Side side, const order::RankStore& rank);
void apply_kind(Context& game, Side side, const order::FilterStore& filter);

}  // namespace gabion::commands
