// What a soldier does when past taking orders: downed, routed or pinned.
#pragma once

#include "sim/ai/intent.hpp"

namespace gabion::ai {

/// Whether fire holds the unit down. An order to take a stance or to retreat overrides it.
[[nodiscard]] bool is_held_down(const Unit& unit);

/// False if the unit is in none of those states.
bool handle_distress(const Game& game, const Unit& unit, Intent& intent);

/// Where to run: for a raider the nearest way off the map, and for a colonist his fall-back place; or else home, or
/// past it if the enemy is there.
[[nodiscard]] Place refuge_of(const Game& game, const Unit& unit);

/// Where a colony gathers when it has no posts: for each front that is threatened, the trench nearest to it, or home.
[[nodiscard]] std::vector<Place> rallying_points(const Game& game, Side side);

/// The places of the side's dugouts that the unit can get to, the nearest first: dry, sound, and proof against shells.
[[nodiscard]] std::vector<Place> dugout_places(const Game& game, const Unit& unit);

/// Sends an undrafted colonist down on the alarm. One who is in danger goes down too, or under a roof, or to a post, a
/// trench or home. False if there is no danger.
bool take_shelter(const Game& game, const Unit& unit, Intent& intent);

}  // namespace gabion::ai
