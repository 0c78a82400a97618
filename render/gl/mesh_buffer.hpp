// Meshes on the graphics card. A mesh's vertices and then its indices lie together in one buffer.
#pragma once

#include <map>

#include "render/gl/objects.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render::gl {

enum class Component : std::uint8_t { real, signed_byte, unsigned_byte };

/// Bytes reach the shader as fractions. An attribute's location is its place in the layout.
struct Attribute {
    Component component;
    std::int32_t count;
};
using VertexLayout = std::span<const Attribute>;

template <class Vertex>
inline constexpr std::array<Attribute, 0> kLayoutOf{};
template <>
inline constexpr auto kLayoutOf<GroundVertex> = std::to_array<Attribute>({{Component::real, 3},
                                                                          {Component::signed_byte, 4},
                                                                          {Component::unsigned_byte, 4},
                                                                          {Component::unsigned_byte, 4},
                                                                          {Component::real, 2}});
template <>
inline constexpr auto kLayoutOf<SolidVertex> = std::to_array<Attribute>(
    {{Component::real, 3}, {Component::signed_byte, 4}, {Component::unsigned_byte, 4}, {Component::unsigned_byte, 4}});
template <>
inline constexpr auto kLayoutOf<FlatVertex> = std::to_array<Attribute>(
    {{Component::real, 3}, {Component::real, 2}, {Component::unsigned_byte, 4}, {Component::real, 1}});

/// One mesh, replaced whole, as often as every frame.
class MeshBuffer {
public:
    template <class Vertex>
    void upload(const Mesh<Vertex>& mesh) {
        upload(kLayoutOf<Vertex>, std::as_bytes(std::span(mesh.vertices)), mesh.indices);
    }
    void upload(VertexLayout layout, std::span<const std::byte> vertices, std::span<const std::uint32_t> indices);
    void draw() const { draw_range(0, index_count_); }
    void draw_range(std::size_t first_index, std::size_t count) const;

private:
    Buffer buffer_;
    VertexLayout layout_;
    std::size_t index_offset_ = 0;
    std::size_t index_count_ = 0;
};

/// Many meshes of one layout, any number of which are drawn in one call.
class MeshPool {
public:
    /// Where a mesh lies. Room is counted in vertices.
    struct Entry {
        std::size_t first = 0;
        std::size_t room = 0;
        std::size_t vertex_count = 0;
        std::size_t index_count = 0;
    };

    explicit MeshPool(VertexLayout layout);

    /// Frees what the entry held.
    template <class Vertex>
    void replace(Entry& entry, const Mesh<Vertex>& mesh) {
        release(entry);
        if (!mesh.empty()) entry = add(std::as_bytes(std::span(mesh.vertices)), mesh.indices);
    }
    void release(Entry& entry);
    void draw(std::span<const Entry> entries) const;

private:
    Entry add(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices);
    void free_range(std::size_t first, std::size_t room);

    Buffer buffer_;
    VertexLayout layout_;
    std::size_t stride_;
    /// The room at each free place. No two touch.
    std::map<std::size_t, std::size_t> free_;
};

/// How many times anything has been drawn, for the benchmark.
[[nodiscard]] std::int64_t draw_calls();

}  // namespace gabion::render::gl
