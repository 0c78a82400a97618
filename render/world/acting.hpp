// What a unit looks to be doing, which way it faces, and what is in its hands.
#pragma once

#include "render/models/figure.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

[[nodiscard]] Act act_of(const Game& game, const Unit& unit);
/// Somebody waiting in a trench faces its parapet, and a worker faces the work.
[[nodiscard]] Radians shown_facing(const Game& game, const Unit& unit);
void fill_hands(const Game& game, const Looks& looks, const Unit& unit, Act act, Outfit& outfit);

}  // namespace gabion::render
