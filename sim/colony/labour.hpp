// What a colonist does next, by his needs and his priorities.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Gives an undrafted colonist a job, unless he has one that he should keep.
void seek_work(Context& game, Unit& worker);

/// What takes even a drafted soldier from his place, and brings him back to it: an empty gun, starvation, and for
/// the barber a casualty close by. True while he is on such an errand.
bool mind_duty(Context& game, Unit& soldier);

/// One tick of the job of somebody who has arrived.
void do_work(Context& game, Unit& worker);

/// Why he cannot be set to whatever is on the tile; empty if he can.
[[nodiscard]] std::string why_not_now(const Context& game, const Unit& worker, TilePos tile);
void do_now(Context& game, Unit& worker, TilePos tile);

}  // namespace gabion::colony
