// Dangers that anybody can see and keep out of: flames, and grenades that are about to burst.
#pragma once

#include <algorithm>

#include "sim/game/game.hpp"

namespace gabion::sight {

/// Whether a grenade that the side knows of will burst within reach of the place.
inline bool is_near_grenade(const Game& game, Side side, Place place) {
    const std::vector<LitGrenade>& lit = game.caches.contacts.grenades;
    return std::any_of(lit.begin(), lit.end(), [&](const LitGrenade& grenade) {
        return (grenade.side == side || grenade.is_known_to_all) && within(place, grenade.place, grenade.reach);
    });
}

inline bool is_hazardous(const Game& game, Side side, Place place) {
    return game.world.land.fire[place] > 0 || is_near_grenade(game, side, place);
}

/// The fearless walk through anything, and so does whoever is running for his life.
inline bool heeds_hazards(const Game& game, const Unit& unit) {
    return game.rules[unit.kind].fear > Fixed{} && !unit.routed && unit.spill == Spill::none;
}

}  // namespace gabion::sight
