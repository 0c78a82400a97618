// Where vehicles stand, who is in them, and what they weigh.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/game/game.hpp"
#include "sim/map/vehicle_terrain.hpp"

namespace gabion {

/// The tile under its middle, and each one on the map whose own middle it covers.
[[nodiscard]] boost::container::small_vector<TilePos, 24> hull_tiles(const World& world, const Rules& rules,
                                                                     const Vehicle& vehicle);
/// The first that stands on the tile, other than `but`.
[[nodiscard]] const Vehicle* vehicle_at(const Game& game, TilePos tile, Id<Vehicle> but = {});
/// One that is standing still within so many tiles of this one, other than `but`.
[[nodiscard]] const Vehicle* parked_near(const Game& game, TilePos tile, std::int32_t reach, Id<Vehicle> but = {});

/// The face that something flying on that heading strikes.
[[nodiscard]] Flank flank_struck(const Vehicle& vehicle, Angle heading);

inline const Vehicle* ride_of(const Game& game, const Unit& unit) { return game.world.vehicles.find(unit.vehicle); }
inline bool is_driver(const Vehicle& vehicle, const Unit& unit) {
    return !vehicle.crew.empty() && vehicle.crew.front() == unit.id;
}
inline bool is_gunner(const Vehicle& vehicle, const Unit& unit) {
    return !vehicle.arms.empty() && !vehicle.crew.empty() && vehicle.crew.back() == unit.id;
}
/// Inside a hull, where neither blast, fire nor near misses reach a rider.
inline bool is_shut_in(const Game& game, const Unit& unit) {
    const Vehicle* vehicle = ride_of(game, unit);
    return vehicle != nullptr && game.rules[vehicle->kind].openness == Fixed{};
}
/// What a unit can use from where it is: its own arms, its turret's, or none.
[[nodiscard]] std::span<const Arm> arms_to_hand(const Game& game, const Unit& unit);

inline VehicleTerrain vehicle_terrain(const Game& game, const VehicleDef& def) {
    return {game.world, game.rules, game.caches.tiles, def};
}

[[nodiscard]] std::int32_t loads_in(const Rules& rules, const Part& part);
/// Takes up to `most` of an item out of whichever part holds some.
Goods take_cargo(Vehicle& vehicle, Ref<ItemDef> kind, std::int32_t most);
/// With its parts and its cargo.
[[nodiscard]] Kilograms mass_of(const Rules& rules, const Vehicle& vehicle);

// These keep the caches true, as those of edit.hpp do.
Vehicle& spawn_vehicle(Game& game, Ref<VehicleDef> kind, Side side, Place place, Angle heading);
/// Its crew go with it.
void move_vehicle(Game& game, Vehicle& vehicle, Position to, Angle heading);
/// It must have no cargo left.
void remove_vehicle(Game& game, Id<Vehicle> id);

}  // namespace gabion
