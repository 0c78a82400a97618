// The hour and the weather, as they follow from the tick.
#pragma once

#include "sim/game/game.hpp"

namespace gabion {

/// The time of day as a share of the day, from midnight.
[[nodiscard]] Fixed time_of_day(const World& world, const Rules& rules);
/// From 1. It changes at midnight.
[[nodiscard]] std::int32_t day_number(const World& world, const Rules& rules);
/// 0 by day and 1 by night, with an hour of dusk and of dawn between.
[[nodiscard]] Fixed darkness(const World& world, const Rules& rules);
/// How many nights have fallen.
[[nodiscard]] std::int32_t nights_begun(const World& world, const Rules& rules);
/// The depth that fog tends to: least in the afternoon, most before dawn.
[[nodiscard]] Millimetres base_fog(const World& world, const Rules& rules);
[[nodiscard]] Speed wind_speed(const World& world, const Rules& rules);

/// When that night, counted from 1, has fully fallen, by the clock.
[[nodiscard]] Tick nightfall(const World& world, const Rules& rules, std::int32_t night);

}  // namespace gabion
