// The height of a straight line over the tiles that it crosses.
#pragma once

#include <algorithm>

#include "sim/core/units.hpp"

namespace gabion::sight {

/// The height of a line along its length. Heights are compared times the length, so nothing is ever rounded.
class Slope {
public:
    Slope(Millimetres from, Millimetres to, std::int32_t steps)
        : length_(std::max(2 * steps, 1)), start_(std::int64_t{from.value} * length_), rise_((to - from).value) {}

    [[nodiscard]] std::int32_t length() const { return static_cast<std::int32_t>(length_); }
    [[nodiscard]] Millimetres height(std::int32_t half) const {
        // The narrow division is several times quicker, and nearly always enough.
        const auto narrowed = static_cast<std::int32_t>(scaled(half));
        return {narrowed == scaled(half) ? narrowed / length() : static_cast<std::int32_t>(scaled(half) / length_)};
    }
    [[nodiscard]] bool reached_by(std::int32_t top, std::int32_t half) const { return top * length_ >= scaled(half); }
    /// Whether the line is anywhere between the two heights, from one distance to the other.
    [[nodiscard]] bool crosses(Millimetres base, Millimetres top, std::int32_t first, std::int32_t last) const {
        const auto [low, high] = std::minmax({scaled(std::max(first, 0)), scaled(std::min(last, length()))});
        return top.value * length_ >= low && base.value * length_ <= high;
    }
    /// Whether the line clears that height over a whole tile.
    [[nodiscard]] bool clears(std::int32_t top, std::int32_t half) const {
        return top * length_ + std::abs(rise_) < scaled(half);
    }

private:
    [[nodiscard]] std::int64_t scaled(std::int32_t half) const { return start_ + rise_ * half; }

    std::int64_t length_;
    std::int64_t start_;
    std::int64_t rise_;
};

/// The fast path of every trace: a height that stays just under a line all across each of its tiles. It takes no
/// division, so a tile on which nothing comes that high is passed over at once.
class LineFloor {
public:
    LineFloor(Millimetres from, Millimetres to, const Slope& line)
        : rise_((to - from).value * 2 * kScale / line.length()),
          start_((from.value - 2) * kScale - std::abs(rise_) / 2) {}

    [[nodiscard]] bool is_above(std::int32_t height, std::int32_t step) const {
        return height < (start_ + rise_ * step) >> kScaleBits;
    }

private:
    static constexpr std::int32_t kScaleBits = 10;
    static constexpr std::int32_t kScale = 1 << kScaleBits;
    /// Both in 1,024ths of a millimetre.
    std::int32_t rise_;
    std::int32_t start_;
};

}  // namespace gabion::sight
