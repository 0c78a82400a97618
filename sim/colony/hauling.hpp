// Carrying goods to stockpiles.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// A crate comes before the stockpile that it stands in.
[[nodiscard]] const Store* store_at(const Context& game, Side side, TilePos tile);

/// Whether there is a better place for the pile that he could take it to.
[[nodiscard]] bool has_better_place(const Context& game, const Unit& worker, const Pile& pile);

/// Starts on the nearest pile that has a better place to be, or on that one pile.
bool start_hauling(Context& game, Unit& worker);
bool start_hauling(Context& game, Unit& worker, const Pile& pile);
/// For one who has arrived. False when the errand is over.
bool keep_hauling(Context& game, Unit& worker);

}  // namespace gabion::colony
