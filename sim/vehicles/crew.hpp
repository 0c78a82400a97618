// Getting on, getting off, and being thrown off. Nobody leaves a vehicle but by a way that he could have walked.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::vehicles {

/// Whether he is near enough to climb on, with nothing between.
[[nodiscard]] bool is_beside(const Context& game, const Unit& unit, const Vehicle& vehicle);
/// False if there is no seat.
bool get_on(Context& game, Unit& unit, Vehicle& vehicle);
/// The nearest tile beside the hull that he can step to.
[[nodiscard]] std::optional<TilePos> exit_for(const Context& game, const Unit& rider);
/// False if every exit is blocked.
bool get_off(Context& game, Unit& rider);
/// He is hurt, tumbles on as far as the vehicle's speed and the ground allow, and lies there.
void throw_off(Context& game, Unit& rider, Health damage);

/// With the crew of its kind aboard, and drafted if it is a colony's.
Vehicle& muster_vehicle(Context& game, Ref<VehicleDef> kind, Side side, TilePos tile, Angle heading);
/// Forgets the dead, puts out the downed, and turns the turret toward what its gunner is aiming at.
void tend_crew(Context& game, Vehicle& vehicle);

}  // namespace gabion::vehicles
