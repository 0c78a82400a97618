#include "sim/core/fixed.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "sim/core/assert.hpp"

namespace gabion {
namespace {

constexpr std::int32_t kQuarterTurn = 1 << 14;

}  // namespace

std::int64_t isqrt(std::int64_t number) {
    GABION_ASSERT(number >= 0);
    if (number < 2) return number;
    // Newton's method falls to the root from any first guess above it.
    const auto newton = []<class Word>(Word square) {
        const auto half = static_cast<unsigned>(std::bit_width(square) + 1) / 2;
        Word root = ((Word{1} << half) + (square >> half)) / 2;
        for (Word next = (root + square / root) / 2; next < root; next = (root + square / root) / 2) root = next;
        return static_cast<std::int64_t>(root);
    };
    return number <= UINT32_MAX ? newton(static_cast<std::uint32_t>(number))
                                : newton(static_cast<std::uint64_t>(number));
}

Fixed sqrt(Fixed number) { return {isqrt(number.value * Fixed::kScale)}; }

Fixed sin(Angle angle) {
    // Taylor's series to the ninth power on a quarter turn, worked with 30 bits of fraction.
    constexpr std::int64_t kUnit = std::int64_t{1} << 30;
    constexpr std::int64_t kHalfPi = 1686629713;
    const std::int32_t in_half = angle.value % (2 * kQuarterTurn);
    const std::int64_t x = kHalfPi * std::min(in_half, 2 * kQuarterTurn - in_half) / kQuarterTurn;
    const std::int64_t square = x * x / kUnit;
    std::int64_t series = kUnit;
    for (const std::int64_t divisor : {72, 42, 20, 6}) series = kUnit - series * square / kUnit / divisor;
    const std::int64_t sine = std::min((series * x / kUnit + (1 << 13)) >> 14, Fixed::kScale);
    return {angle.value < 2 * kQuarterTurn ? sine : -sine};
}

Fixed cos(Angle angle) { return sin({static_cast<Angle::Stored>(angle.value + kQuarterTurn)}); }

Angle bearing(std::int32_t east, std::int32_t south) {
    const std::int64_t across = std::abs(std::int64_t{east});
    const std::int64_t down = std::abs(std::int64_t{south});
    if (across == 0 && down == 0) return {};
    // A cubic fit of the arctangent on one octant, good to a tenth of a degree.
    const Fixed slope = Fixed::ratio(std::min(across, down), std::max(across, down));
    std::int32_t turn = slope.of(kQuarterTurn / 2) + (slope * (kOne - slope)).of(2552 + slope.of(692));
    if (down > across) turn = kQuarterTurn - turn;
    if (east < 0) turn = 2 * kQuarterTurn - turn;
    return {static_cast<Angle::Stored>(south < 0 ? -turn : turn)};
}

}  // namespace gabion
