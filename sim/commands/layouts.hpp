// Commands that repeat or move a whole layout.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::commands {

/// How far from home a camp reaches.
constexpr std::int32_t kCampReach = 6;

/// The dig and build orders that a copy comes to, each for one tile. Some may be refused where they land.
[[nodiscard]] std::vector<Command> orders_in(const Game& game, Side side, const order::Copy& copy);
/// Whether it is early enough for the camp to be moved.
[[nodiscard]] bool can_still_settle(const Game& game);

Verdict check_kind(const Game& game, Side side, const order::Copy& copy);
Verdict check_kind(const Game& game, Side side, const order::Settle& settle);
void apply_kind(Game& game, Side side, const order::Copy& copy);
void apply_kind(Game& game, Side side, const order::Settle& settle);

}  // namespace gabion::commands
