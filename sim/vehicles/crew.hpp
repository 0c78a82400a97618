// Getting on, getting off, and being thrown off. Nobody leaves a vehicle but by a way that could be walked.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::vehicles {

/// Whether the unit is near enough to climb on, with nothing between.
[[nodiscard]] bool is_beside(const Game& game, const Unit& unit, const Vehicle& vehicle);
/// False if there is no seat.
bool get_on(Game& game, Unit& unit, Vehicle& vehicle);
/// The nearest place beside the hull that the rider can step to.
[[nodiscard]] std::optional<Place> exit_for(const Game& game, const Unit& rider);
/// False if every exit is blocked.
bool get_off(Game& game, Unit& rider);
/// The rider is hurt, tumbles on as far as the vehicle's speed and the ground allow, and lies there.
void throw_off(Game& game, Unit& rider, Health damage);

/// How many come with a vehicle of that kind.
[[nodiscard]] std::int32_t crew_size(const VehicleDef& def);
/// With the crew of its kind aboard, and drafted if it is a colony's.
Vehicle& spawn_crewed_vehicle(Game& game, Ref<VehicleDef> kind, Side side, Place place, Angle heading);
/// Forgets the dead, puts out the downed, and turns the turret toward what its gunner is aiming at.
void update_crew(Game& game, Vehicle& vehicle);

}  // namespace gabion::vehicles
