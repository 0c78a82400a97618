// The only way into a game: a command is checked, and then applied. The window uses the same check for its refusals.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"
#include "sim/world/turn.hpp"

namespace gabion::commands {

enum class Source : std::uint8_t { player, script };

[[nodiscard]] Verdict check(const Game& game, Side side, const Command& command, Source source = Source::player);
/// The command must have passed `check`.
void apply(Game& game, Side side, const Command& command);

/// Checks the command and applies it. If it is refused, leaves an event that says why and returns false.
bool execute(Game& game, const Order& order, Source source);

/// For a command that covers a rectangle: why it passes over this tile, or nothing if it does not.
[[nodiscard]] std::optional<TileRefusal> tile_refusal(const Game& game, Side side, const Command& command, Place place);

}  // namespace gabion::commands
