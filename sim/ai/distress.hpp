// What a soldier does when he no longer does as he is told: downed, routed or pinned.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::ai {

/// Whether fire holds him down. An order to take a stance or to retreat overrides it.
[[nodiscard]] bool is_held_down(const Unit& unit);

/// False if he is in none of those states.
bool cope(Context& game, Unit& unit);

/// Where he runs to: for a raider the nearest way off the map, and for a colonist home, or past it if the enemy is
/// there.
[[nodiscard]] TilePos refuge_of(const Context& game, const Unit& unit);

/// Where a colony gathers when it has no posts: for each front that is threatened, the trench nearest to it, or home.
[[nodiscard]] std::vector<TilePos> rallying_points(const Context& game, Side side);

/// Sends an undrafted colonist who is in danger to his post, a trench or home. False if he is in none.
bool take_shelter(Context& game, Unit& unit);

}  // namespace gabion::ai
