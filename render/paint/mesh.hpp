// Triangles as the shaders take them. The corners of a front face run so that their cross product points outward.
#pragma once

#include <span>
#include <vector>

#include "render/paint/palette.hpp"

namespace gabion::render {

/// A direction, and one more value from -1 to 1.
using PackedNormal = std::array<std::int8_t, 4>;

inline PackedNormal pack_normal(Vec3 normal, float extra) {
    const auto part = [](float value) { return static_cast<std::int8_t>(std::clamp(value, -1.F, 1.F) * 127); };
    return {part(normal.x), part(normal.y), part(normal.z), part(extra)};
}

struct GroundVertex {
    Vec3 at{};
    /// With the share of the sky that it is open to.
    PackedNormal normal{};
    /// The earth, with its stoniness for alpha, and the turf, with how scorched the earth is.
    Rgba bare{};
    Rgba sward{};
    /// Turf shows where this passes a half.
    float cover;
    /// The distance from the middle of a road, in its half widths.
    float road;
};
constexpr float kOffRoad = 2.5F;

struct SolidVertex {
    Vec3 at{};
    /// With how far the wind moves it.
    PackedNormal normal{};
    Rgba colour{};
    /// How much it glows; how much it is kept plain in darkness and fog; and its openness to the sky.
    Rgba finish{};
};

/// Of something unlit and textured from the atlas.
struct FlatVertex {
    Vec3 at{};
    glm::vec2 uv{};
    /// Premultiplied.
    Rgba colour{};
    /// It fades out as this falls from 1 to 0, which softens a cloud where it meets the ground.
    float clearance = 1;
};

template <class Vertex>
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    [[nodiscard]] std::uint32_t next_index() const { return static_cast<std::uint32_t>(vertices.size()); }
    [[nodiscard]] bool empty() const { return indices.empty(); }
    void clear() {
        vertices.clear();
        indices.clear();
    }
    void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        for (const std::uint32_t index : {a, b, c}) indices.push_back(index);
    }
    /// Joins the vertices from `first` on as one convex polygon.
    void close_polygon(std::uint32_t first) {
        for (std::uint32_t last = first + 2; last < next_index(); ++last) add_triangle(first, last - 1, last);
    }
    void append(const Mesh& other) {
        for (const std::uint32_t index : other.indices) indices.push_back(next_index() + index);
        vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    }
};

using GroundMesh = Mesh<GroundVertex>;
using SolidMesh = Mesh<SolidVertex>;
using FlatMesh = Mesh<FlatVertex>;

/// A rectangle of a texture, in shares of its size.
struct UvRect {
    glm::vec2 low{};
    glm::vec2 high{};
};

/// The corners run clockwise from the picture's top left.
inline void add_quad(FlatMesh& mesh, const std::array<Vec3, 4>& corners, UvRect uv, Rgba colour) {
    const std::uint32_t first = mesh.next_index();
    mesh.vertices.push_back({corners[0], uv.low, colour});
    mesh.vertices.push_back({corners[1], {uv.high.x, uv.low.y}, colour});
    mesh.vertices.push_back({corners[2], uv.high, colour});
    mesh.vertices.push_back({corners[3], {uv.low.x, uv.high.y}, colour});
    mesh.close_polygon(first);
}

}  // namespace gabion::render
