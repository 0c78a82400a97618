// One tick of a vehicle's motion: the wheel, the throttle, the ground under it and whatever it runs into.
#pragma once

#include "sim/space/context.hpp"
#include "sim/space/line.hpp"

namespace gabion::vehicles {

/// For one whose ground has changed under it, so that no route starts where it is.
[[nodiscard]] bool can_struggle(const Context& game, const Vehicle& vehicle, TilePos from, TilePos to);

template <class CanStep>
bool is_straight(TilePos from, TilePos to, CanStep&& can_step) {
    TilePos last = from;
    const auto on_tile = [&](TilePos tile, std::int32_t /*half_steps*/) {
        return can_step(std::exchange(last, tile), tile);
    };
    return from == to ||
           (space::walk_line(from, to, on_tile,
                             [](TilePos /*a*/, TilePos /*b*/, std::int32_t /*half_steps*/) { return true; }) &&
            can_step(last, to));
}

void roll_on(Context& game, Vehicle& vehicle);

}  // namespace gabion::vehicles
