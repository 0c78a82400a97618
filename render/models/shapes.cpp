#include "render/models/shapes.hpp"

namespace gabion::render {
namespace {

/// A point of the outline that is spun about z, with its normal. Both are a radius and a height.
struct Profile {
    Point at{};
    Point normal{};
};

/// Joins each point of the outline to the next, all the way round.
void spin(Shape& shape, std::span<const Profile> outline, std::int32_t sides) {
    const std::uint32_t first = shape.next_index();
    // A polygon of few sides is made a little larger, so that it looks as wide as the circle.
    const float swell = std::sqrt(1 / std::cos(kTurn / 2 / real(sides)));
    for (const Profile& point : outline) {
        for (std::int32_t side = 0; side < sides; ++side) {
            const Point out = toward((real(side) + 0.5F) / real(sides) * kTurn);
            shape.vertices.push_back(
                {{out * point.at.x * swell, point.at.y}, unit_vector({out * point.normal.x, point.normal.y})});
        }
    }
    for (std::size_t row = 0; row + 1 < outline.size(); ++row) {
        for (std::int32_t side = 0; side < sides; ++side) {
            const auto index = [&](std::size_t up, std::int32_t on) {
                return static_cast<std::uint32_t>(first + (row + up) * sides + (side + on) % sides);
            };
            if (outline[row].at.x > 0) shape.add_triangle(index(0, 0), index(0, 1), index(1, 0));
            if (outline[row + 1].at.x > 0) shape.add_triangle(index(0, 1), index(1, 1), index(1, 0));
        }
    }
}

void add_cap(Shape& shape, float radius, float sign, std::int32_t sides) {
    const std::uint32_t first = shape.next_index();
    spin(shape, std::array{Profile{{radius, sign / 2}, {0, sign}}}, sides);
    if (sign < 0) std::reverse(shape.vertices.begin() + first, shape.vertices.end());
    shape.close_polygon(first);
}

Shape frustum(float taper, std::int32_t sides, bool has_ends) {
    Shape shape;
    const Point normal(1, (1 - taper) / 2);
    spin(shape, std::array{Profile{{0.5F, -0.5F}, normal}, Profile{{taper / 2, 0.5F}, normal}}, sides);
    if (has_ends && taper > 0) add_cap(shape, taper / 2, 1, sides);
    if (has_ends) add_cap(shape, 0.5F, -1, sides);
    return shape;
}

Shape ball(std::int32_t sides) {
    const std::int32_t bands = (sides + 1) / 2;
    std::vector<Profile> outline;
    for (std::int32_t band = 0; band <= bands; ++band) {
        const Point out = toward((real(band) / real(bands) - 0.5F) * kTurn / 2);
        outline.push_back({{band % bands == 0 ? 0 : out.x / 2, out.y / 2}, out});
    }
    Shape shape;
    spin(shape, outline, sides);
    return shape;
}

/// A band that can be seen from inside as well as out.
Shape ring(float taper, std::int32_t sides) {
    constexpr float kBore = 0.43F;
    Shape shape;
    spin(shape,
         std::array{Profile{{0.5F, -0.5F}, {1, 0}}, Profile{{taper / 2, 0.5F}, {1, 0.4F}},
                    Profile{{taper * kBore, 0.5F}, {-1, 0.4F}}, Profile{{kBore, -0.5F}, {-1, 0}},
                    Profile{{0.5F, -0.5F}, {0, -1}}},
         sides);
    return shape;
}

Shape box(float taper) {
    Shape shape;
    for (int face = 0; face < 6; ++face) {
        const std::uint32_t first = shape.next_index();
        const float sign = face < 3 ? 1 : -1;
        for (const Point corner : {Point(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            Vec3 at{};
            at[face % 3] = sign / 2;
            at[(face + 1) % 3] = corner.x * sign / 2;
            at[(face + 2) % 3] = corner.y / 2;
            shape.vertices.push_back({{Point(at) * (at.z > 0 ? taper : 1), at.z}, {}});
        }
        const std::span<Corner> corners = std::span(shape.vertices).last(4);
        const Vec3 normal = unit_vector(glm::cross(corners[2].at - corners[0].at, corners[3].at - corners[1].at));
        for (Corner& corner : corners) corner.normal = normal;
        shape.close_polygon(first);
    }
    return shape;
}

/// Corners that lie together are pushed alike, so the shape stays closed.
Shape roughened(const Shape& smooth, float rough, std::int32_t seed) {
    const auto pushed = [&](std::uint32_t index) {
        const Vec3 at = smooth.vertices[index].at;
        const glm::ivec3 cell = glm::round(at * 97.F);
        const auto push = [&](std::int32_t axis) {
            return scatter(cell.x + 211 * cell.z, cell.y, seed * 3 + axis) - 0.5F;
        };
        return at + Vec3(push(0), push(1), push(2)) * rough;
    };
    Shape shape;
    for (std::size_t first = 0; first < smooth.indices.size(); first += 3) {
        const std::array corners{pushed(smooth.indices[first]), pushed(smooth.indices[first + 1]),
                                 pushed(smooth.indices[first + 2])};
        const Vec3 normal = unit_vector(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        for (const Vec3 at : corners) shape.vertices.push_back({at, normal});
        shape.close_polygon(shape.next_index() - 3);
    }
    return shape;
}

Shape smooth_shape(const SolidDef& def, std::int32_t sides) {
    constexpr Metres kThinRod = 0.08F;
    switch (def.shape) {
        case ShapeKind::box: return box(def.taper);
        case ShapeKind::cylinder: return frustum(def.taper, sides, true);
        case ShapeKind::tube: return frustum(def.taper, sides, false);
        case ShapeKind::cone: return frustum(0, sides, true);
        case ShapeKind::ring: return ring(def.taper, sides);
        case ShapeKind::rod: return frustum(def.taper, sides, def.size[0] > kThinRod);
        case ShapeKind::ball: break;
    }
    return ball(sides);
}

}  // namespace

Shape unit_shape(const SolidDef& def, std::int32_t sides, std::int32_t seed) {
    const Shape shape = smooth_shape(def, sides);
    return def.rough > 0 ? roughened(shape, def.rough, seed) : shape;
}

}  // namespace gabion::render
