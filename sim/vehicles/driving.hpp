// Where each vehicle is going, and by what route.
#pragma once

#include "sim/path/route_finder.hpp"

namespace gabion::vehicles {

/// The tile nearest to `goal` that it can get to. It may be the one that it is on.
[[nodiscard]] Place nearest_drivable(const Game& game, const Vehicle& vehicle, Place goal);
/// Whether the vehicle can get to the goal, or close beside it.
[[nodiscard]] Verdict check_can_reach(const Game& game, const Vehicle& vehicle, Place goal);
/// Every tile from `goal` back to where it is.
[[nodiscard]] std::optional<std::vector<Place>> route_to(const Game& game, path::RouteFinder& finder,
                                                         const Vehicle& vehicle, Place goal);
/// Where to make for, to get as near to the goal as it can. Nothing once it is there, or if it cannot move.
[[nodiscard]] std::optional<Place> course_toward(const Game& game, const Vehicle& vehicle, Place goal);
/// With no goal, it stops.
void set_course(Vehicle& vehicle, std::optional<Place> goal);

/// A tick for every vehicle and its crew.
void drive_vehicles(Game& game, path::RouteFinder& finder);

}  // namespace gabion::vehicles
