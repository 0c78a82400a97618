// Raiders who settle near a colony by day, with something worth taking from them.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// Once a second, sets up those that are due, forgets those that have been cleared, and at nightfall sends the rest in.
void man_outposts(Game& game);

/// A place about that far from home that can be walked to, in a direction that the dice and the number decide.
[[nodiscard]] Place choose_site(const Game& game, Millimetres distance, std::uint32_t number);
/// Puts its guards and its loot there, and tells everybody.
void man_outpost(Game& game, Outpost& outpost, Place site);
/// Makes the goods, as piles that are fetched only when they are needed or asked for.
void leave_salvage(Game& game, Place site, std::span<const Goods> loot);

}  // namespace gabion::scenario
