// Commands for tunnels, charges and sluices.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Tunnel& tunnel);
Verdict check_kind(const Game& game, Side side, const order::Detonate& detonate);
Verdict check_kind(const Game& game, Side side, const order::SetSluice& set);
void apply_kind(Game& game, Side side, const order::Tunnel& tunnel);
void apply_kind(Game& game, Side side, const order::Detonate& detonate);
void apply_kind(Game& game, Side side, const order::SetSluice& set);

/// The side's sluice at the place.
[[nodiscard]] const Structure* sluice_at(const Game& game, Side side, Place place);

}  // namespace gabion::commands
