#include "render/gl/mesh_buffer.hpp"

#include <epoxy/gl.h>

namespace gabion::render::gl {
namespace {

std::int64_t& call_count() {
    static std::int64_t calls = 0;
    return calls;
}

/// OpenGL takes an offset into a buffer as a pointer.
const void* as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

std::size_t size_of(Attribute attribute) {
    return attribute.count * (attribute.component == Component::real ? sizeof(float) : 1);
}

std::size_t stride_of(VertexLayout layout) {
    std::size_t stride = 0;
    for (const Attribute attribute : layout) stride += size_of(attribute);
    return stride;
}

GLenum type_of(Component component) {
    switch (component) {
        case Component::real: return GL_FLOAT;
        case Component::signed_byte: return GL_BYTE;
        case Component::unsigned_byte: break;
    }
    return GL_UNSIGNED_BYTE;
}

/// Binds a vertex array for one draw.
Handle bind_for_drawing(const Buffer& buffer, VertexLayout layout) {
    ++call_count();
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.name());
    std::size_t offset = 0;
    for (GLuint location = 0; const Attribute attribute : layout) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, attribute.count, type_of(attribute.component), GL_TRUE,
                              static_cast<GLsizei>(stride_of(layout)), as_pointer(offset));
        offset += size_of(attribute);
    }
    return {array, [](std::uint32_t old) { glDeleteVertexArrays(1, &old); }};
}

}  // namespace

std::int64_t draw_calls() { return call_count(); }

void MeshBuffer::upload(VertexLayout layout, std::span<const std::byte> vertices,
                        std::span<const std::uint32_t> indices) {
    layout_ = layout;
    index_offset_ = vertices.size();
    index_count_ = indices.size();
    if (indices.empty()) return;
    buffer_.reserve(vertices.size() + indices.size_bytes());
    buffer_.write(0, vertices);
    buffer_.write(index_offset_, std::as_bytes(indices));
}

void MeshBuffer::draw_range(std::size_t first_index, std::size_t count) const {
    if (count == 0) return;
    const Handle array = bind_for_drawing(buffer_, layout_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   as_pointer(index_offset_ + first_index * sizeof(std::uint32_t)));
}

MeshPool::MeshPool(VertexLayout layout) : layout_(layout), stride_(stride_of(layout)) {}

MeshPool::Entry MeshPool::add(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices) {
    constexpr std::size_t kLeastGrowth = 1 << 16;
    const std::size_t room = (vertices.size() + indices.size_bytes() + stride_ - 1) / stride_;
    const auto find_room = [&] {
        return std::find_if(free_.begin(), free_.end(), [&](const auto& range) { return range.second >= room; });
    };
    if (find_room() == free_.end()) {
        const std::size_t held = buffer_.size() / stride_;
        const std::size_t more = std::max({held / 2, room, kLeastGrowth});
        buffer_.grow((held + more) * stride_);
        free_range(held, more);
    }
    const auto [first, available] = *find_room();
    free_.erase(first);
    if (available > room) free_[first + room] = available - room;
    buffer_.write(first * stride_, vertices);
    buffer_.write(first * stride_ + vertices.size(), std::as_bytes(indices));
    return {first, room, vertices.size() / stride_, indices.size()};
}

void MeshPool::free_range(std::size_t first, std::size_t room) {
    if (const auto after = free_.extract(first + room)) room += after.mapped();
    const auto next = free_.lower_bound(first);
    if (next != free_.begin() && std::prev(next)->first + std::prev(next)->second == first)
        std::prev(next)->second += room;
    else
        free_[first] = room;
}

void MeshPool::release(Entry& entry) {
    if (entry.room > 0) free_range(entry.first, entry.room);
    entry = {};
}

void MeshPool::draw(std::span<const Entry> entries) const {
    std::vector<GLsizei> counts;
    std::vector<const void*> offsets;
    std::vector<GLint> firsts;
    for (const Entry& entry : entries) {
        if (entry.index_count == 0) continue;
        counts.push_back(static_cast<GLsizei>(entry.index_count));
        offsets.push_back(as_pointer((entry.first + entry.vertex_count) * stride_));
        firsts.push_back(static_cast<GLint>(entry.first));
    }
    if (counts.empty()) return;
    const Handle array = bind_for_drawing(buffer_, layout_);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(),
                                  static_cast<GLsizei>(counts.size()), firsts.data());
}

}  // namespace gabion::render::gl
