// What a side knows of its enemies: only what it or an ally has spotted.
#pragma once

#include "sim/game/game.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::sight {

/// By a lamp, a fire or the unit's own muzzle flash.
inline bool is_lit(const Game& game, const Unit& unit) {
    return game.world.tick < unit.hold.flash_until || game.caches.lamps[unit.place()] > 0 ||
           game.world.land.fire[unit.place()] > 0;
}

inline Millimetres sight_range(const Game& game, const Unit& watcher, bool at_something_lit) {
    const Millimetres by_day = game.rules[watcher.kind].sight;
    if (at_something_lit) return by_day;
    return by_day * (kOne - darkness(game.world, game.rules) * (kOne - game.tuning().night_sight));
}

inline bool is_in_sight(const Game& game, Side side, const Unit& unit) {
    return game.world.tick < unit.sightings[side.value].until || game.world.friendly(side, unit.side);
}

/// Whether the unit is in the side's sight, or was lately.
inline bool is_remembered(const Game& game, Side side, const Unit& unit) {
    const Tick until = unit.sightings[side.value].until;
    return until > 0_ticks && game.world.tick < until + game.tuning().memory;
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
