// The window's own measures. Floating point starts here and never goes back into the simulation.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "sim/core/geometry.hpp"

namespace gabion::render {

/// A place on the map, in tiles.
using Point = glm::vec2;
/// A place in the window.
using Pixel = glm::vec2;
/// A place or a direction in the world, in metres: x runs east, y south and z up. A tile is a metre square.
using Vec3 = glm::vec3;
using Metres = float;
/// Clockwise from east.
using Radians = float;
using Seconds = std::chrono::duration<float>;

constexpr Radians kTurn = 2 * std::numbers::pi_v<float>;
constexpr Radians kDegree = kTurn / 360;
constexpr Vec3 kUp{0, 0, 1};

template <class Number>
constexpr float real(Number number) {
    return static_cast<float>(number);
}
constexpr float real(Fixed number) { return real(number.value) / Fixed::kScale; }
constexpr Metres metres(Millimetres length) { return real(length.value) / 1000; }
constexpr Seconds seconds(Tick time) { return Seconds(real(time.value) / real(kSecond.value)); }
constexpr Radians radians(Angle angle) { return real(angle.value) / 65536 * kTurn; }
inline std::int32_t floored(float number) { return static_cast<std::int32_t>(std::floor(number)); }

inline Point point_of(Position at) { return {metres(at.x), metres(at.y)}; }
inline Vec3 vec3_of(Position at) { return {point_of(at), metres(at.z)}; }
inline Point corner_of(TilePos tile) { return {real(tile.x), real(tile.y)}; }
inline Point middle_of(TilePos tile) { return corner_of(tile) + Point(0.5F, 0.5F); }
inline TilePos tile_at(Point point) { return {floored(point.x), floored(point.y)}; }

inline float length_of(Point way) { return glm::length(way); }
/// The way, at a length of 1. One that has no length points up.
inline Vec3 unit_vector(Vec3 way) {
    const float length = glm::length(way);
    return length > 1e-6F ? way / length : kUp;
}
inline Radians heading_of(Point way) { return std::atan2(way.y, way.x); }
inline Point toward(Radians heading) { return {std::cos(heading), std::sin(heading)}; }
inline Point turned(Point way, Point heading) {
    return {way.x * heading.x - way.y * heading.y, way.x * heading.y + way.y * heading.x};
}

template <class T>
T blend(const T& from, const T& to, float share) {
    return from + (to - from) * share;
}

/// 0 at `low`, 1 at `high`, and smooth between.
inline float ease(float low, float high, float value) {
    const float share = std::clamp((value - low) / (high - low), 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

/// From 0 to 1, and always the same for the same three numbers.
inline float scatter(std::int32_t x, std::int32_t y, std::int32_t salt = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^ static_cast<std::uint32_t>(y) * 0x85ebca77U ^
                         static_cast<std::uint32_t>(salt) * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12U) * 0x297a2d39U;
    return real(bits >> 16U) / 65536;
}

/// Smooth noise from 0 to 1, with a new value at each whole coordinate. It repeats after `period`, a power of two.
inline float mottle(Point at, std::int32_t salt, std::int32_t period = 1 << 20) {
    const auto value = [&](std::int32_t x, std::int32_t y) {
        return scatter(x & (period - 1), y & (period - 1), salt);
    };
    const TilePos cell = tile_at(at);
    const float across = ease(0, 1, at.x - real(cell.x));
    const auto row = [&](std::int32_t y) { return blend(value(cell.x, y), value(cell.x + 1, y), across); };
    return blend(row(cell.y), row(cell.y + 1), ease(0, 1, at.y - real(cell.y)));
}

}  // namespace gabion::render
