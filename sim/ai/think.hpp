// What each unit does next.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// Lets this tick's share of the units decide; each does once in `think_period`.
void think_units(Context& game);
/// Lets one decide now, as when he has just been given an order.
void think(Context& game, Unit& unit);
/// A tick of firing or working for everyone who is not on the move.
void act_units(Context& game);

/// What he is doing, in a few words.
[[nodiscard]] std::string doing(const Context& game, const Unit& unit);

/// Why he is in his stance, in a sentence.
[[nodiscard]] std::string_view why_stance(const Unit& unit);

}  // namespace gabion::ai
