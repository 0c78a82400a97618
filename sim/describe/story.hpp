// A game's fighting in a few lines.
#pragma once

#include <string>

#include "sim/game/game.hpp"

namespace gabion::describe {

/// Each of the latest attacks with what came of it, and then how the game stands. Empty if no wave has come.
[[nodiscard]] std::string story(const Game& game, Side side);
/// Such as "Five nights, day 3. Won."
[[nodiscard]] std::string standing(const Game& game);
/// Such as "east" or "east, or round by the south or north".
[[nodiscard]] std::string approach(const Rules& rules, const Wave& wave);
/// Why the game ended as it did for that side.
[[nodiscard]] std::string_view ending(const Game& game, Side side);

/// What has become of a side in a contest for points, and why.
[[nodiscard]] std::string fate_of(const World& world, Side side, std::string_view name);

/// Empty for a line that nobody speaks.
[[nodiscard]] std::string speaker(const Rules& rules, const Message& message);

}  // namespace gabion::describe
