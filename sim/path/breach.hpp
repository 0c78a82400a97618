// Where to break through when there is no way round.
#pragma once

#include <optional>

#include "sim/game/game.hpp"

namespace gabion::path {

/// The first obstacle on the way to a goal that is cut off.
struct Breach {
    /// Where the unit can stand, and the place beside it that is blocked, too high or too low.
    Place stand;
    Place obstacle;
};

/// Whether the unit may break a structure to get past: an enemy's, its own side's or nobody's, and never a vital one.
[[nodiscard]] bool may_break(const Game& game, const Unit& unit, const Structure& piece);

/// On the way that takes the least walking, breaking and digging. Nothing if the goal is not cut off, or is too far.
[[nodiscard]] std::optional<Breach> find_breach(const Game& game, const Unit& unit, Place goal);

}  // namespace gabion::path
