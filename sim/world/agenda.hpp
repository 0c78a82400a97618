// Records that one system leaves for a later one. `step()` drains them all, so none outlives its tick.
#pragma once

#include "sim/world/things.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion {

struct Hit {
    Id<Unit> victim;
    Health damage;
    /// None for a burn or a fall, which armour does not stop and which does not bleed.
    Ref<WeaponDef> weapon{};
};

/// A near miss.
struct Fright {
    Id<Unit> victim;
    Fixed amount;
};

struct Harm {
    Id<Structure> structure;
    Health damage;
};

/// Harm to one part of a vehicle, or to its hull.
struct Dent {
    Id<Vehicle> vehicle;
    Mount mount = Mount::hull;
    Health damage;
};

struct Blast {
    Ref<WeaponDef> weapon;
    Position at;
    /// Sets this blast's rolls apart from others in the tick.
    std::uint32_t source = 0;
};

/// Gun smoke and muzzle flash. They come after all have fired, so that they change no shot of the same tick.
struct Puff {
    Id<Unit> shooter;
    Millimetres depth;
};

/// Something buried has been turned up.
struct Find {
    Ref<MaterialDef> material;
    TilePos tile;
    Side finder;
};

struct Agenda {
    std::vector<Hit> hits;
    std::vector<Fright> frights;
    std::vector<Harm> harm;
    std::vector<Dent> dents;
    std::vector<Blast> blasts;
    std::vector<Puff> puffs;
    std::vector<Find> finds;
    /// Tiles where something may have lost its support.
    std::vector<TilePos> disturbed;
    /// Whose command is being applied.
    Seat author;
};

}  // namespace gabion
