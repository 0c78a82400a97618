// The plan that a band of raiders fights to.
//
//     approach --> pin --> assault --> stopped --> assault once more --> withdraw
//                   `-----------------^    `-------------------------------^
//
// A band comes on abreast until it meets the enemy, and then fires from cover. It assaults if it has the numbers, or
// the smoke and grenades to make up for them, and otherwise digs in. It withdraws once it has lost too many, or has
// nothing left to try. So no fight with raiders in it goes on for ever.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

/// Once a second, forms bands of the raiders who have none, and moves each band's plan on.
void lead_bands(Game& game);

/// The raider makes for the edge of the map, and will not rally.
void quit_field(Unit& raider);

}  // namespace gabion::ai
