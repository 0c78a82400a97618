// Quantities that cannot be mixed up: lengths, times, speeds and health.
#pragma once

#include <compare>
#include <cstdint>

#include "sim/core/fixed.hpp"

namespace gabion {

template <class Unit>
struct Quantity {
    using Stored = std::int32_t;
    Stored value = 0;

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator-() const { return {-value}; }
    constexpr Quantity operator+(Quantity other) const { return {value + other.value}; }
    constexpr Quantity operator-(Quantity other) const { return {value - other.value}; }
    constexpr Quantity operator%(Quantity other) const { return {value % other.value}; }
    constexpr Quantity operator*(std::int32_t factor) const { return {value * factor}; }
    constexpr Quantity operator*(Fixed share) const { return {share.of(value)}; }
    constexpr Quantity operator/(std::int32_t divisor) const { return {value / divisor}; }
    constexpr std::int32_t operator/(Quantity other) const { return value / other.value; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

template <class Unit>
constexpr Quantity<Unit> abs(Quantity<Unit> amount) {
    return amount.value < 0 ? -amount : amount;
}

template <class Unit>
constexpr Fixed share(Quantity<Unit> part, Quantity<Unit> all) {
    return Fixed::ratio(part.value, all.value);
}

using Millimetres = Quantity<struct MillimetreUnit>;
/// A moment of the game, or a span of it.
using Tick = Quantity<struct TickUnit>;
/// Millimetres a second.
using Speed = Quantity<struct SpeedUnit>;
using Health = Quantity<struct HealthUnit>;
using Kilograms = Quantity<struct KilogramUnit>;
using Watts = Quantity<struct WattUnit>;
using Hertz = Quantity<struct HertzUnit>;
using Milliseconds = Quantity<struct MillisecondUnit>;

/// Millimetres as the grids hold them: bare and narrow, so that whole rows go through vector instructions.
using GridMm = std::int16_t;
constexpr GridMm narrow(Millimetres length) { return static_cast<GridMm>(length.value); }

constexpr Millimetres operator""_mm(unsigned long long count) { return {static_cast<std::int32_t>(count)}; }
constexpr Tick operator""_ticks(unsigned long long count) { return {static_cast<std::int32_t>(count)}; }

constexpr Tick kSecond = 20_ticks;
constexpr Millimetres kTileSide = 1000_mm;
constexpr Millimetres kVoxelHeight = 250_mm;

constexpr Millimetres per_tick(Speed speed) { return {speed.value / kSecond.value}; }

/// Whether a job that runs every `period`, shifted by `offset` ticks to spread the load, is due now.
constexpr bool is_due(Tick now, Tick period, std::uint32_t offset = 0) {
    return (static_cast<std::uint32_t>(now.value) + offset) % static_cast<std::uint32_t>(period.value) == 0;
}

}  // namespace gabion
