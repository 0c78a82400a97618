// What a side knows of its enemies: only what it or an ally has spotted.
#pragma once

#include "sim/game/game.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::sight {

/// By a lamp, a fire or the unit's own muzzle flash.
inline bool is_lit(const Game& game, const Unit& unit) {
    return game.world.tick < unit.hold.flash_until || game.is_lamplit(unit.place()) || game.is_burning(unit.place());
}

/// To look into a gallery, or out of one, is to look by night.
inline Millimetres sight_range(const Game& game, Millimetres by_day, Place from, Place at, bool is_lit) {
    if (is_lit) return by_day;
    const Fixed dark = game.is_underground(at) || game.is_underground(from) ? kOne : darkness(game.world, game.rules);
    return by_day * (kOne - dark * (kOne - game.tuning().night_sight));
}

inline Millimetres sight_range(const Game& game, const Unit& watcher, Place at, bool is_lit) {
    return sight_range(game, game.rules[watcher.kind].sight, watcher.place(), at, is_lit);
}

inline bool is_in_sight(const Game& game, Side side, const Unit& unit) {
    return game.world.tick < unit.sightings[side.value].until || game.world.friendly(side, unit.side);
}

/// Whether the unit is in the side's sight, or was lately.
inline bool is_remembered(const Game& game, Side side, const Unit& unit) {
    const Tick until = unit.sightings[side.value].until;
    return until > 0_ticks && game.world.tick < until + game.tuning().memory;
}

/// False for an enemy's land mine, and for whatever stands in a gallery that the side has not found.
inline bool is_known(const Game& game, Side side, const Structure& piece) {
    const Gallery* gallery = piece.place.is_under() ? game.world.land.galleries.find(piece.place) : nullptr;
    if (gallery != nullptr && !gallery->is_known_to(side)) return false;
    return !game.rules[piece.kind].is_hidden || game.world.friendly(side, piece.owner.user());
}

/// Whether there is such a place, for all that the side knows.
inline bool is_known(const Game& game, Side side, Place place) {
    const Gallery* gallery = place.is_under() ? game.world.land.galleries.find(place) : nullptr;
    return gallery != nullptr ? gallery->is_known_to(side) : game.caches.tiles.has(place);
}

/// Where the side believes the unit to be.
inline Place known_place(const Game& game, Side side, const Unit& unit) {
    return is_in_sight(game, side, unit) ? unit.place() : unit.sightings[side.value].place;
}

/// The nearest enemy still in the fight who is in sight or remembered.
inline const Unit* nearest_contact(const Game& game, Side side, Place from, std::int32_t radius) {
    const auto* entry =
        game.caches.contacts.known[side.value].nearest(from, radius, [&](const SpatialGrid::Entry& each) {
            const Unit& unit = game.world.units.slots[each.slot];
            return unit.id && unit.able() && game.hostile(side, unit.side);
        });
    return entry != nullptr ? &game.world.units.slots[entry->slot] : nullptr;
}

}  // namespace gabion::sight
