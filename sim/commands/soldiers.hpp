// Commands to a squad. Those of it who have died since it was given are passed over.
#pragma once

#include "sim/commands/formation.hpp"
#include "sim/core/result.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side side, const order::Move& move);
Status check_kind(const Context& game, Side side, const order::TakeStance& take);
Status check_kind(const Context& game, Side side, const order::Draft& draft);
Status check_kind(const Context& game, Side side, const order::Target& target);
Status check_kind(const Context& game, Side side, const order::FireAt& fire);
Status check_kind(const Context& game, Side side, const order::Throw& lob);

void apply_kind(Context& game, Side side, const order::Move& move);
void apply_kind(Context& game, Side side, const order::TakeStance& take);
void apply_kind(Context& game, Side side, const order::Draft& draft);
void apply_kind(Context& game, Side side, const order::Target& target);
void apply_kind(Context& game, Side side, const order::FireAt& fire);
void apply_kind(Context& game, Side side, const order::Throw& lob);

Status check_kind(const Context& game, Side side, const order::HoldFire& hold);
void apply_kind(Context& game, Side side, const order::HoldFire& hold);
Status check_kind(const Context& game, Side side, const order::Retreat& retreat);
void apply_kind(Context& game, Side side, const order::Retreat& retreat);
Status check_kind(const Context& game, Side side, const order::FormLine& line);
void apply_kind(Context& game, Side side, const order::FormLine& line);
Status check_kind(const Context& game, Side side, const order::Face& face);
void apply_kind(Context& game, Side side, const order::Face& face);

/// Drafts him, and gives him the order.
void direct(Context& game, Id<Unit> id, const Directive& directive, bool queue);

}  // namespace gabion::commands
