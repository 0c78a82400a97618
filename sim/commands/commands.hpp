// The only way into a game: a command is checked, and then applied. The window uses the same check for its refusals.
#pragma once

#include "sim/core/result.hpp"
#include "sim/space/context.hpp"

namespace gabion::commands {

enum class Source : std::uint8_t { player, script };

[[nodiscard]] Status check(const Context& game, Side side, const Command& command, Source source = Source::player);
/// The command must have passed `check`.
void apply(Context& game, Side side, const Command& command);

/// For a command that covers a rectangle: why it passes over this tile, or nothing if it does not.
[[nodiscard]] std::string_view tile_refusal(const Context& game, Side side, const Command& command, TilePos tile);

}  // namespace gabion::commands
