// Hunger and rest, and the rooms and beds that make rest better.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Once a second, everybody grows hungrier, and more tired or less.
void wear_on(Context& game);

// Each `start_` is false if there is no call or no means, and each `keep_` when the errand is over.
bool start_eating(Context& game, Unit& unit);
bool keep_eating(Context& game, Unit& unit);
bool start_sleeping(Context& game, Unit& unit);
bool keep_sleeping(Context& game, Unit& unit);

/// The tiles of the room that this one is in: none if walls, doors and banks do not close it in.
[[nodiscard]] std::vector<TilePos> room_at(const Context& game, TilePos tile);
/// In a room or under a roof.
[[nodiscard]] bool is_sheltered(const Context& game, TilePos tile);

[[nodiscard]] const Structure* bed_at(const Context& game, TilePos tile);
/// The nearest free bed of his side that he can get to, a sheltered one if there is any.
[[nodiscard]] const Structure* find_bed(const Context& game, const Unit& unit);

}  // namespace gabion::colony
