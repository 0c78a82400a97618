// What a side knows of its enemies: only what it has spotted.
#pragma once

#include "sim/space/route.hpp"
#include "sim/space/sky.hpp"

namespace gabion::space {

/// By a lamp, a fire or his own muzzle.
inline bool is_lit(const Context& game, const Unit& unit) {
    return game.world.tick < unit.hold.flash_until || game.caches.lamps[unit.tile()] > 0 ||
           game.world.land.fire[unit.tile()] > 0;
}

inline Millimetres sight_range(const Context& game, const Unit& watcher, bool at_something_lit) {
    const Millimetres by_day = game.rules[watcher.kind].sight;
    if (at_something_lit) return by_day;
    return by_day * (kOne - darkness(game.world, game.rules) * (kOne - game.tuning().night_sight));
}

inline bool is_in_sight(const Context& game, Side side, const Unit& unit) {
    return unit.side == side || game.world.tick < unit.sightings[side.value].until;
}

/// Whether he is in sight, or was lately.
inline bool is_remembered(const Context& game, Side side, const Unit& unit) {
    const Tick until = unit.sightings[side.value].until;
    return until > 0_ticks && game.world.tick < until + game.tuning().memory;
}

/// Where the side believes him to be.
inline TilePos known_tile(const Context& game, Side side, const Unit& unit) {
    return is_in_sight(game, side, unit) ? unit.tile() : unit.sightings[side.value].tile;
}

/// The nearest enemy still in the fight who is in sight or remembered.
inline const Unit* nearest_contact(const Context& game, Side side, TilePos from, std::int32_t radius) {
    const auto* entry = game.caches.contacts.known[side.value].nearest(from, radius, [&](const Scatter::Entry& each) {
        const Unit& unit = game.world.units.slots[each.slot];
        return unit.id && unit.able() && unit.side != side;
    });
    return entry != nullptr ? &game.world.units.slots[entry->slot] : nullptr;
}

/// Those who rush or run do not pick their way.
inline Wariness wariness_of(const Context& game, const Unit& unit) {
    const UnitDef& def = game.rules[unit.kind];
    const Unit* enemy = def.tactic == Tactic::rush || unit.routed
                            ? nullptr
                            : nearest_contact(game, unit.side, unit.tile(), def.sight / kTileSide);
    return {unit.side, enemy != nullptr ? std::optional(known_tile(game, unit.side, *enemy)) : std::nullopt};
}

}  // namespace gabion::space
