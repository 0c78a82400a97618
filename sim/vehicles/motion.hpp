// One tick of a vehicle's motion: the wheel, the throttle, the ground under it and whatever it runs into.
#pragma once

#include "sim/game/game.hpp"
#include "sim/map/line.hpp"

namespace gabion::vehicles {

/// For one whose ground has changed under it, so that no route starts where it is.
[[nodiscard]] bool can_struggle(const Game& game, const Vehicle& vehicle, Place from, Place to);

template <class CanStep>
bool is_straight(Place from, Place to, CanStep&& can_step) {
    Place last = from;
    const auto on_tile = [&](Place place, std::int32_t /*half_steps*/) {
        return can_step(std::exchange(last, place), place);
    };
    const auto on_corner = [](Place /*a*/, Place /*b*/, std::int32_t /*half_steps*/) { return true; };
    const auto either = [](TilePos a, TilePos b, std::int32_t /*half_steps*/) { return std::min(a, b); };
    return from == to || (walk_line(from, to, on_tile, on_corner, either) && can_step(last, to));
}

void move_one_tick(Game& game, Vehicle& vehicle);

/// Whether it would flatten the other, an enemy's, by driving over it.
[[nodiscard]] bool can_crush(const Game& game, const Vehicle& vehicle, const Vehicle& other);
/// How many tiles its sides reach out from its middle.
[[nodiscard]] std::int32_t berth_of(const Game& game, const Vehicle& vehicle);
/// Whether, with its middle there, it would be against a parked vehicle.
[[nodiscard]] bool is_fouled(const Game& game, const Vehicle& vehicle, Place place);

}  // namespace gabion::vehicles
