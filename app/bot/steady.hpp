// The steady bot's play, as a function of the game.
#pragma once

#include "sim/game/game.hpp"
#include "sim/match/match.hpp"

namespace gabion::bot {

constexpr Tick kDecisionPeriod = kSecond * 2;

/// A part of the game that it is made to do without, to measure how much that part matters.
enum class Denial : std::uint8_t { none, trenches, crafting, engineering, research, warmth };

/// What `steady` would order now. It knows of the enemy only what its side has seen. The level counts only in a contest
/// for points.
[[nodiscard]] std::vector<Command> steady_orders(const Game& game, Side side, Denial denial = Denial::none,
                                                 BotLevel level = BotLevel::normal);

}  // namespace gabion::bot
