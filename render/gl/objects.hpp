// OpenGL's objects, owned. Textures, buffers and programs outlive a change of window. The objects that belong to one
// context, vertex arrays and framebuffers, live only for a scope.
#pragma once

#include <span>
#include <utility>

#include "render/art.hpp"
#include "render/paint/transform.hpp"
#include "sim/core/result.hpp"

namespace gabion::render::gl {

/// The name of an object, which it deletes. 0 is none.
class Handle {
public:
    using Deleter = void (*)(std::uint32_t);

    Handle() = default;
    Handle(std::uint32_t name, Deleter deleter) : name_(name), deleter_(deleter) {}
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) deleter_(name_);
    }

    [[nodiscard]] std::uint32_t name() const { return name_; }

private:
    std::uint32_t name_ = 0;
    Deleter deleter_ = nullptr;
};

enum class Sampling : std::uint8_t { nearest, smooth, mipmapped, tiled };

/// It touches OpenGL only once it is given content.
class Texture {
public:
    void upload(const Picture& picture, Sampling sampling);
    /// Makes it a square depth map that compares as it is sampled.
    void make_shadow_map(std::int32_t side);
    void update_mipmaps() const;
    /// Whether neighbouring texels are blended, which on software GL costs a tenth of a frame for each texture.
    void set_filtered(bool is_filtered) const;
    void bind(std::int32_t unit) const;

    [[nodiscard]] std::uint32_t name() const { return handle_.name(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    void prepare(glm::ivec2 size, Sampling sampling);

    Handle handle_;
    glm::ivec2 size_{};
    bool has_mipmaps_ = false;
};

class Buffer {
public:
    /// Drops what it held.
    void reserve(std::size_t bytes);
    void write(std::size_t offset, std::span<const std::byte> bytes) const;
    /// Keeps what it held.
    void grow(std::size_t bytes);

    [[nodiscard]] std::uint32_t name() const { return handle_.name(); }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    Handle handle_;
    std::size_t size_ = 0;
};

class Program {
public:
    /// From `NAME.vert` and `NAME.frag`, each after `common.glsl`. `defines` goes between the version and that.
    [[nodiscard]] static Result<Program> build(const Art& art, std::string_view name, std::string_view defines = {});

    void use() const;
    // The program must be in use.
    void set(const char* uniform, const Transform& value) const;
    void set(const char* uniform, glm::vec4 value) const;
    void set(const char* uniform, float value) const;
    void set_sampler(const char* uniform, std::int32_t unit) const;

private:
    Handle handle_;
};

enum class Storage : std::uint8_t { colour, depth_stencil };

/// What a framebuffer draws into, when that is never sampled.
class Renderbuffer {
public:
    /// Makes it anew, if it is not already so. 0 samples is no anti-aliasing.
    void fit(Storage storage, glm::ivec2 size, std::int32_t samples);
    [[nodiscard]] std::uint32_t name() const { return handle_.name(); }

private:
    Handle handle_;
    glm::ivec2 size_{};
};

/// While it lives, drawing goes to what is attached to it, and fills that size.
class Framebuffer {
public:
    explicit Framebuffer(glm::ivec2 size);
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer();

    void attach(Storage storage, const Renderbuffer& buffer) const;
    void attach_colour(const Texture& texture) const;
    void attach_depth_alone(const Texture& texture) const;
    /// Copies its colours to the framebuffer that was bound before it.
    void copy_out() const;

private:
    Handle handle_;
    glm::ivec2 size_{};
    std::int32_t outer_ = 0;
    std::array<std::int32_t, 4> outer_viewport_{};
};

/// The window's pixels, with the top row first.
[[nodiscard]] Picture read_pixels(glm::ivec2 size);
/// Maps the window's pixels to clip space.
[[nodiscard]] Transform window_to_clip(Pixel window);

}  // namespace gabion::render::gl
