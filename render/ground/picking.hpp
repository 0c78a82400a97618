// What a ray from the eye meets first.
#pragma once

#include "render/ground/relief.hpp"

namespace gabion::render {

struct Ray {
    Vec3 from{};
    /// Of length 1.
    Vec3 way{};

    [[nodiscard]] Vec3 at(Metres distance) const { return from + way * distance; }
};

struct Hit {
    Vec3 at{};
    /// For the wall of a cut, the cut's own tile. For a structure, the tile that it stands on.
    TilePos tile;
};

/// What stops a ray. Roofs and the crowns of trees fade near the cursor, so most tools reach through them.
enum class PickTarget : std::uint8_t { ground, structures, crowns };

/// How far along the ray it meets the front of the triangle.
[[nodiscard]] std::optional<Metres> meet_triangle(const Ray& ray, Vec3 a, Vec3 b, Vec3 c);
[[nodiscard]] std::optional<Hit> pick(const Relief& relief, const Ray& ray, PickTarget target);
/// A quick judgement of whether ground, walls, roofs or trees hide the point from the eye.
[[nodiscard]] bool is_hidden_from(const Relief& relief, Vec3 point, Vec3 eye);

}  // namespace gabion::render
