// Commands to a squad. Those of it who have died since it was given are passed over.
#pragma once

#include "sim/commands/formation.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

/// A shot at the ground, or a mine, may take anybody, so neither is allowed in a truce.
Verdict check_truce(const Game& game, Side side);

Verdict check_kind(const Game& game, Side side, const order::Move& move);
Verdict check_kind(const Game& game, Side side, const order::TakeStance& take);
Verdict check_kind(const Game& game, Side side, const order::Draft& draft);
Verdict check_kind(const Game& game, Side side, const order::Target& target);
Verdict check_kind(const Game& game, Side side, const order::FireAt& fire);
Verdict check_kind(const Game& game, Side side, const order::Throw& lob);

void apply_kind(Game& game, Side side, const order::Move& move);
void apply_kind(Game& game, Side side, const order::TakeStance& take);
void apply_kind(Game& game, Side side, const order::Draft& draft);
void apply_kind(Game& game, Side side, const order::Target& target);
void apply_kind(Game& game, Side side, const order::FireAt& fire);
void apply_kind(Game& game, Side side, const order::Throw& lob);

Verdict check_kind(const Game& game, Side side, const order::HoldFire& hold);
void apply_kind(Game& game, Side side, const order::HoldFire& hold);
Verdict check_kind(const Game& game, Side side, const order::Retreat& retreat);
void apply_kind(Game& game, Side side, const order::Retreat& retreat);
Verdict check_kind(const Game& game, Side side, const order::FormLine& line);
void apply_kind(Game& game, Side side, const order::FormLine& line);
Verdict check_kind(const Game& game, Side side, const order::Face& face);
void apply_kind(Game& game, Side side, const order::Face& face);

Verdict check_kind(const Game& game, Side side, const order::Assault& assault);
void apply_kind(Game& game, Side side, const order::Assault& assault);
Verdict check_kind(const Game& game, Side side, const order::FallBackLine& line);
void apply_kind(Game& game, Side side, const order::FallBackLine& line);

/// Drafts the unit, and gives it the order.
void give_order(Game& game, Id<Unit> id, const UnitOrder& order, bool queue);

}  // namespace gabion::commands
