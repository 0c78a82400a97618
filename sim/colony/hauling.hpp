// Carrying goods to stockpiles.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// A crate comes before the stockpile that it stands in.
[[nodiscard]] const Store* store_at(const Context& game, Side side, TilePos tile);

struct Room {
    TilePos tile;
    std::int32_t count = 0;
    std::uint8_t priority = 0;
};

/// In the highest store that has any: beside its like if it can be, and otherwise nearest to him.
[[nodiscard]] Room find_room(const Context& game, const Unit& worker, Ref<ItemDef> kind);
/// A count of 0 if there is no better place for the pile, or he cannot get to it.
[[nodiscard]] Room better_room(const Context& game, const Unit& worker, const Pile& pile);

/// Starts on the nearest pile that has a better place to be, or on that one pile.
bool start_hauling(Context& game, Unit& worker);
bool start_hauling(Context& game, Unit& worker, const Pile& pile);
/// For one who has arrived. False when the errand is over.
bool keep_hauling(Context& game, Unit& worker);

}  // namespace gabion::colony
