#include "sim/game/sky.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion {
namespace {

constexpr Fixed hour(std::int32_t count) { return Fixed::ratio(count, 24); }

/// Days since the midnight before the game began.
Fixed days(const World& world, const Rules& rules) {
    return world.scenario.opening_hour +
           (world.scenario.clock_runs ? share(world.clock(), rules.tuning->day_length) : Fixed{});
}

}  // namespace

Fixed time_of_day(const World& world, const Rules& rules) { return {days(world, rules).value % Fixed::kScale}; }

std::int32_t day_number(const World& world, const Rules& rules) {
    return static_cast<std::int32_t>(1 + days(world, rules).value / Fixed::kScale);
}

Fixed darkness(const World& world, const Rules& rules) {
    const Fixed now = time_of_day(world, rules);
    const Fixed dusk = rules.tuning->dusk;
    return std::clamp(std::max(now - dusk + hour(1), rules.tuning->dawn + hour(1) - now) * 24, Fixed{}, kOne);
}

std::int32_t nights_begun(const World& world, const Rules& rules) {
    const bool opened_in_the_dark = world.scenario.opening_hour < rules.tuning->dawn;
    return (days(world, rules) + kOne - rules.tuning->dusk).of(1) + (opened_in_the_dark ? 1 : 0);
}

Millimetres base_fog(const World& world, const Rules& rules) {
    if (!world.sky.weather) return {};
    const WeatherDef& weather = rules[world.sky.weather];
    const Fixed chill =
        (kOne + cos({static_cast<Angle::Stored>((time_of_day(world, rules) - rules.tuning->dawn).value)})) / 2;
    return weather.day_fog + (weather.dawn_fog - weather.day_fog) * (chill * chill);
}

Speed wind_speed(const World& world, const Rules& rules) {
    return world.sky.weather ? rules[world.sky.weather].wind : Speed{};
}

Tick nightfall(const World& world, const Rules& rules, std::int32_t night) {
    constexpr std::int64_t kNever = 1'000'000'000;
    const bool opened_in_the_dark = world.scenario.opening_hour < rules.tuning->dawn;
    const Fixed after_days =
        rules.tuning->dusk - world.scenario.opening_hour + Fixed::whole(night - (opened_in_the_dark ? 2 : 1));
    return {static_cast<std::int32_t>(
        std::clamp<std::int64_t>(after_days.value * rules.tuning->day_length.value / Fixed::kScale + 2, 0, kNever))};
}

}  // namespace gabion
