// Records that one system leaves for a later one. `step()` drains them all, so none outlives its tick.
#pragma once

#include "sim/world/things.hpp"

namespace gabion {

struct Hit {
    Id<Unit> victim;
    Health damage;
};

struct Harm {
    Id<Structure> structure;
    Health damage;
};

struct Blast {
    Ref<WeaponDef> weapon;
    Position at;
    /// Sets this blast's rolls apart from others in the tick.
    std::uint32_t source = 0;
};

/// Gun smoke. It rises after all have fired, so that it hides nobody from a shot of the same tick.
struct Puff {
    TilePos tile;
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
    std::vector<Harm> harm;
    std::vector<Blast> blasts;
    std::vector<Puff> puffs;
    std::vector<Find> finds;
    /// Tiles where something may have lost its support.
    std::vector<TilePos> disturbed;
};

}  // namespace gabion
