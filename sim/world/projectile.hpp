// What is thrown or lobbed, and the smoke that it may leave.
#pragma once

#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"
#include "sim/rules/defs.hpp"

namespace gabion {

/// A grenade or a shell.
struct Projectile {
    Id<Projectile> id;
    Ref<WeaponDef> weapon;
    Position at;
    /// The distance that it covers in a second.
    Position velocity;
    Tick launched;
    GABION_FIELDS(id, weapon, at, velocity, launched);
};

/// Something that keeps the fog around it topped up.
struct SmokeSource {
    TilePos tile;
    Ref<WeaponDef> weapon;
    Tick until;
    GABION_FIELDS(tile, weapon, until);
};

}  // namespace gabion
