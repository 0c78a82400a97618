// Smooth integer noise for making maps.
#pragma once

#include "sim/core/dice.hpp"
#include "sim/core/grid.hpp"

namespace gabion::mapgen {

/// Any heights, in any unit.
using Relief = Grid<std::int32_t>;
/// A picture's brightness, from 0 to 65,535.
using Heightmap = Grid<std::uint16_t>;
constexpr std::int32_t kNoisePeak = 0xffff;

/// Hills about `wavelength` tiles across with finer ones on top, from 0 to `kNoisePeak`.
[[nodiscard]] Relief noise(const Dice& dice, Purpose purpose, std::uint32_t layer, std::int32_t size,
                           std::int32_t wavelength, std::int32_t octaves);
/// The same picture with `size` tiles a side: averaged where it shrinks, and interpolated where it grows.
[[nodiscard]] Relief resampled(const Heightmap& source, std::int32_t size);
/// Scales the values to run from `least` to `most`. A level picture comes out half way between.
void stretch(Relief& relief, std::int32_t least, std::int32_t most);
/// The value that this share of the cells lie below.
[[nodiscard]] std::int32_t quantile(const Relief& relief, Fixed share);

}  // namespace gabion::mapgen
