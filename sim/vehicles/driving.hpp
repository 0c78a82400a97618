// Where each vehicle is going, and by what route.
#pragma once

#include "sim/space/route.hpp"

namespace gabion::vehicles {

/// The tile nearest to `goal` that it can get to. It may be the one that it is on.
[[nodiscard]] TilePos nearest_drivable(const Context& game, const Vehicle& vehicle, TilePos goal);
/// Why it cannot get to the tile or close beside it, in a sentence; empty if it can.
[[nodiscard]] std::string why_not_there(const Context& game, const Vehicle& vehicle, TilePos goal);
/// Every tile from `goal` back to where it is.
[[nodiscard]] std::optional<std::vector<TilePos>> route_to(const Context& game, space::RouteFinder& finder,
                                                           const Vehicle& vehicle, TilePos goal);
/// Sets off for the nearest that it can get to the tile. False once it is there, or if it cannot move.
bool drive_toward(const Context& game, Vehicle& vehicle, TilePos goal);

/// A tick for every vehicle and its crew.
void drive_vehicles(Context& game, space::RouteFinder& finder);

}  // namespace gabion::vehicles
