// What is thrown or lobbed, and the smoke that it may leave.
#pragma once

#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"
#include "sim/rules/defs.hpp"
#include "sim/world/cause.hpp"

namespace gabion {

/// A grenade or a shell.
struct Projectile {
    Id<Projectile> id;
    Ref<WeaponDef> weapon;
    Position at;
    /// The distance that it covers in a second.
    Position velocity;
    Tick launched;
    /// Who threw or fired it, if anybody did.
    Identity author{};
    /// Where one that was thrown or fired is going to burst.
    Place lands{};
    GABION_FIELDS(id, weapon, at, velocity, launched, author, lands);
};

/// Something that keeps the fog around it topped up.
struct SmokeSource {
    TilePos tile;
    Ref<WeaponDef> weapon;
    Tick until;
    GABION_FIELDS(tile, weapon, until);
};

}  // namespace gabion
