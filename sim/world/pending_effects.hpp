// Records that one system leaves for a later one. `step()` drains them all, so none outlives its tick.
#pragma once

#include "sim/world/plan.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion {

struct Hit {
    Id<Unit> victim;
    Health damage;
    Cause cause{};
};

/// A near miss.
struct Suppression {
    Id<Unit> victim;
    Fixed amount;
};

struct StructureDamage {
    Id<Structure> structure;
    Health damage;
};

/// Harm to one part of a vehicle, or to its hull.
struct VehicleDamage {
    Id<Vehicle> vehicle;
    Mount mount = Mount::hull;
    Health damage;
};

struct Blast {
    Ref<WeaponDef> weapon;
    Position at;
    /// Sets this blast's rolls apart from others in the tick.
    std::uint32_t source = 0;
    Identity author{};
};

/// In three dimensions.
inline Millimetres distance_from(const Blast& blast, Position point) {
    const Position way = point - blast.at;
    return Position{way.flat_length(), way.z, {}}.flat_length();
}

/// Gun smoke and muzzle flash. They come after all have fired, so that they change no shot of the same tick.
struct MuzzleSmoke {
    Id<Unit> shooter;
    Millimetres depth;
};

/// Something buried has been turned up.
struct Find {
    Ref<MaterialDef> material;
    TilePos tile;
    Side finder;
};

struct PendingEffects {
    std::vector<Hit> hits;
    std::vector<Suppression> suppression;
    std::vector<StructureDamage> structure_damage;
    std::vector<VehicleDamage> vehicle_damage;
    std::vector<Blast> blasts;
    std::vector<MuzzleSmoke> muzzle_smoke;
    std::vector<Find> finds;
    /// Tunnel plans that follow ore, and have just been finished.
    std::vector<Plan> veins;
    /// Tiles where something may have lost its support.
    std::vector<TilePos> disturbed;
    /// Whose command is being applied.
    Seat author;
};

}  // namespace gabion
