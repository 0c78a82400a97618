// Moves, turns and scalings, to be multiplied together. The rightmost applies first.
#pragma once

#include <glm/ext/matrix_transform.hpp>

#include "render/paint/measure.hpp"

namespace gabion::render {

using Transform = glm::mat4;

inline Transform translation(Vec3 way) { return glm::translate(Transform(1), way); }
inline Transform scaling(Vec3 factors) { return glm::scale(Transform(1), factors); }
/// Clockwise, seen from above.
inline Transform yawing(Radians angle) { return glm::rotate(Transform(1), angle, kUp); }
/// Tips the top forward, and so the nose down.
inline Transform pitching(Radians angle) { return glm::rotate(Transform(1), angle, Vec3(0, 1, 0)); }
/// Raises the right side.
inline Transform rolling(Radians angle) { return glm::rotate(Transform(1), angle, Vec3(1, 0, 0)); }

inline Transform placement(Vec3 at, Radians heading) { return translation(at) * yawing(heading); }
inline Transform about(Vec3 pivot, const Transform& change) {
    return translation(pivot) * change * translation(-pivot);
}
inline Vec3 transformed(const Transform& transform, Vec3 point) { return transform * glm::vec4(point, 1); }

/// Turns z to `top`, and x as near to `front` as that allows.
inline Transform orientation(Vec3 top, Vec3 front) {
    const Vec3 z = unit_vector(top);
    const Vec3 aside = glm::cross(z, front);
    const Vec3 y = unit_vector(glm::length(aside) > 1e-4F ? aside : glm::cross(z, Vec3(front.z, front.x, front.y)));
    return {glm::mat3(glm::cross(y, z), y, z)};
}

}  // namespace gabion::render
