// The one fractional type: 64 bits, 16 of them fraction. Products and quotients round toward zero.
#pragma once

#include <compare>
#include <cstdint>

namespace gabion {

/// The same as `over / under`. Many processors divide narrow numbers several times quicker.
constexpr std::int64_t quotient(std::int64_t over, std::int64_t under) {
    if ((static_cast<std::uint64_t>(over) | static_cast<std::uint64_t>(under)) >> 32U != 0) return over / under;
    return static_cast<std::uint32_t>(over) / static_cast<std::uint32_t>(under);
}

struct Fixed {
    using Stored = std::int64_t;
    static constexpr Stored kScale = 1 << 16;
    Stored value = 0;

    static constexpr Fixed whole(std::int64_t number) { return {number * kScale}; }
    static constexpr Fixed ratio(std::int64_t over, std::int64_t under) { return {quotient(over * kScale, under)}; }

    /// This share of an integer.
    [[nodiscard]] constexpr std::int32_t of(std::int64_t number) const {
        return static_cast<std::int32_t>(number * value / kScale);
    }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return {-value}; }
    constexpr Fixed operator+(Fixed other) const { return {value + other.value}; }
    constexpr Fixed operator-(Fixed other) const { return {value - other.value}; }
    constexpr Fixed operator*(Fixed other) const { return {value * other.value / kScale}; }
    constexpr Fixed operator/(Fixed other) const { return {quotient(value * kScale, other.value)}; }
    constexpr Fixed operator*(std::int64_t factor) const { return {value * factor}; }
    constexpr Fixed operator/(std::int64_t divisor) const { return {quotient(value, divisor)}; }
};

constexpr Fixed kOne = Fixed::whole(1);

/// The largest integer whose square does not exceed `number`, which must not be negative.
[[nodiscard]] std::int64_t isqrt(std::int64_t number);
[[nodiscard]] Fixed sqrt(Fixed number);

/// A bearing in 65,536ths of a turn, clockwise from east on the map. It wraps.
struct Angle {
    using Stored = std::uint16_t;
    Stored value = 0;
    constexpr bool operator==(const Angle&) const = default;
};

/// A facing is in eighths of a turn.
[[nodiscard]] constexpr Angle angle_of(std::uint8_t facing) { return {static_cast<Angle::Stored>(facing << 13U)}; }
[[nodiscard]] constexpr std::uint8_t facing_of(Angle angle) {
    return static_cast<std::uint8_t>((angle.value + 4096) / 8192 % 8);
}

[[nodiscard]] Fixed sin(Angle angle);
[[nodiscard]] Fixed cos(Angle angle);
[[nodiscard]] Angle bearing(std::int32_t east, std::int32_t south);

/// The shorter way round, as a share of a turn.
[[nodiscard]] constexpr Fixed angle_between(Angle a, Angle b) {
    const auto way = static_cast<std::int16_t>(a.value - b.value);
    return {way < 0 ? -way : way};
}
/// By no more than that share of a turn.
[[nodiscard]] constexpr Angle turned_toward(Angle from, Angle to, Fixed most) {
    if (angle_between(from, to) <= most) return to;
    return {static_cast<Angle::Stored>(from.value +
                                       (static_cast<std::int16_t>(to.value - from.value) < 0 ? -most : most).value)};
}

}  // namespace gabion
