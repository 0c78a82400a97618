// Dangers that anybody can see and keep out of: flames, floods, creaking ceilings, and grenades about to burst.
#pragma once

#include <algorithm>

#include "sim/game/game.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::sight {

/// Whether a grenade that the side knows of will burst within reach of the place.
inline bool is_near_grenade(const Game& game, Side side, Place place) {
    const std::vector<LitGrenade>& lit = game.caches.contacts.grenades;
    return std::any_of(lit.begin(), lit.end(), [&](const LitGrenade& grenade) {
        return (grenade.side == side || grenade.is_known_to_all) && within(place, grenade.place, grenade.reach) &&
               game.is_underground(place) == game.is_underground(grenade.place);
    });
}

/// Whether a shell has fallen on the colony too lately for anybody to call it a lull.
inline bool is_being_shelled(const Game& game, Side side) {
    const Tick shelled_at = game.world.colony(side).shelled_at;
    return shelled_at > 0_ticks && game.world.tick < shelled_at + game.tuning().lull;
}

inline bool is_creaking(const Game& game, Place place) {
    const Gallery* gallery = place.is_under() ? game.world.land.galleries.find(place) : nullptr;
    return gallery != nullptr && gallery->falls_at > 0_ticks;
}

/// Whether the place is burning, or is a gallery that is about to fall in or is filling with water.
inline bool is_unsafe_ground(const Game& game, Place place) {
    if (!game.is_underground(place)) return game.world.land.fire[place] > 0;
    return is_creaking(game, place) || game.wading(place) >= Wading::waist;
}

/// Whether somebody whose eyes are that high breathes the gas there, whose fumes rise to twice its depth.
inline bool is_gassed(const Game& game, Place place, Millimetres eye) { return game.gas_at(place) * 2 >= eye; }

/// Anybody who can get up does so before he drowns, and a casualty who is being carried is held up.
inline bool is_drowning(const Game& game, const Unit& unit) {
    if (game.wading(unit.place()) == Wading::dry || game.swims(unit.kind)) return false;
    const Unit* carer = game.world.units.find(unit.carer);
    const bool is_held_up = carer != nullptr && carer->job.patient == unit.id && carer->job.lifted;
    const Stance stance = unit.downed && !is_held_up ? Stance::prone : Stance::standing;
    const Millimetres room = game.ceiling(unit.place()) - game.surface(unit.place());
    return game.water_at(unit.place()) >= std::min(game.rules[stance].eye, room);
}

inline bool is_hazardous(const Game& game, Side side, Place place) {
    return is_unsafe_ground(game, place) || is_near_grenade(game, side, place);
}

/// The fearless walk through anything, and so does whoever is running for his life.
inline bool heeds_hazards(const Game& game, const Unit& unit) {
    return game.rules[unit.kind].fear > Fixed{} && !unit.routed && unit.spill == Spill::none;
}

}  // namespace gabion::sight
