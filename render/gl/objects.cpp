#include "render/gl/objects.hpp"

#include <epoxy/gl.h>
#include <glm/ext/matrix_clip_space.hpp>

namespace gabion::render::gl {
namespace {

Result<Handle> compile(GLenum stage, const Art& art, const std::string& file, std::string_view defines) {
    const auto common = art.shaders.find("common.glsl");
    const auto own = art.shaders.find(file);
    if (common == art.shaders.end() || own == art.shaders.end()) return fail("the shader {} is missing", file);
    const std::string source =
        fmt::format("#version 330 core\n{}\n{}\n#line 1\n{}", defines, common->second, own->second);
    Handle shader(glCreateShader(stage), [](std::uint32_t name) { glDeleteShader(name); });
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    GLint is_compiled = 0;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled != 0) return shader;
    std::array<char, 600> log{};
    glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
    return fail("the graphics driver refuses the shader {}: {}", file, printable(log.data()));
}

}  // namespace

void Texture::prepare(glm::ivec2 size, Sampling sampling) {
    if (name() == 0) {
        GLuint fresh = 0;
        glGenTextures(1, &fresh);
        handle_ = {fresh, [](std::uint32_t old) { glDeleteTextures(1, &old); }};
    }
    size_ = size;
    has_mipmaps_ = sampling == Sampling::mipmapped || sampling == Sampling::tiled;
    set_filtered(sampling != Sampling::nearest);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, sampling == Sampling::tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::set_filtered(bool is_filtered) const {
    const GLint magnified = is_filtered ? GL_LINEAR : GL_NEAREST;
    // Blending two levels would double the cost on software GL.
    const GLint of_mipmaps = is_filtered ? GL_LINEAR_MIPMAP_NEAREST : GL_NEAREST_MIPMAP_NEAREST;
    bind(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnified);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, has_mipmaps_ ? of_mipmaps : magnified);
}

void Texture::upload(const Picture& picture, Sampling sampling) {
    prepare({picture.width, picture.height}, sampling);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.cells.data());
    if (has_mipmaps_) update_mipmaps();
}

void Texture::make_shadow_map(std::int32_t side) {
    prepare({side, side}, Sampling::smooth);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
}

void Texture::update_mipmaps() const {
    bind(0);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(std::int32_t unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name());
}

void Buffer::reserve(std::size_t bytes) {
    if (name() == 0) {
        GLuint fresh = 0;
        glGenBuffers(1, &fresh);
        handle_ = {fresh, [](std::uint32_t old) { glDeleteBuffers(1, &old); }};
    }
    size_ = bytes;
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
}

void Buffer::write(std::size_t offset, std::span<const std::byte> bytes) const {
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
}

void Buffer::grow(std::size_t bytes) {
    Buffer larger;
    larger.reserve(bytes);
    if (size_ > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, name());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(size_));
    }
    *this = std::move(larger);
}

Result<Program> Program::build(const Art& art, std::string_view name, std::string_view defines) {
    Program program;
    program.handle_ = {glCreateProgram(), [](std::uint32_t old) { glDeleteProgram(old); }};
    const GLuint id = program.handle_.name();
    for (const auto& [stage, extension] : {std::pair{GL_VERTEX_SHADER, "vert"}, {GL_FRAGMENT_SHADER, "frag"}}) {
        const auto shader = compile(stage, art, fmt::format("{}.{}", name, extension), defines);
        GABION_TRY(shader);
        glAttachShader(id, shader->name());
    }
    glLinkProgram(id);
    GLint is_linked = 0;
    glGetProgramiv(id, GL_LINK_STATUS, &is_linked);
    if (is_linked != 0) return program;
    std::array<char, 600> log{};
    glGetProgramInfoLog(id, log.size(), nullptr, log.data());
    return fail("the graphics driver cannot link the shader {}: {}", name, printable(log.data()));
}

void Program::use() const { glUseProgram(handle_.name()); }

void Program::set(const char* uniform, const Transform& value) const {
    glUniformMatrix4fv(glGetUniformLocation(handle_.name(), uniform), 1, GL_FALSE, &value[0][0]);
}

void Program::set(const char* uniform, glm::vec4 value) const {
    glUniform4fv(glGetUniformLocation(handle_.name(), uniform), 1, &value[0]);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(handle_.name(), uniform), value);
}

void Program::set_sampler(const char* uniform, std::int32_t unit) const {
    glUniform1i(glGetUniformLocation(handle_.name(), uniform), unit);
}

void Renderbuffer::fit(Storage storage, glm::ivec2 size, std::int32_t samples) {
    if (std::exchange(size_, size) == size) return;
    GLuint fresh = 0;
    glGenRenderbuffers(1, &fresh);
    handle_ = {fresh, [](std::uint32_t old) { glDeleteRenderbuffers(1, &old); }};
    glBindRenderbuffer(GL_RENDERBUFFER, fresh);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     storage == Storage::colour ? GL_RGBA8 : GL_DEPTH24_STENCIL8, size.x, size.y);
}

Framebuffer::Framebuffer(glm::ivec2 size) : size_(size) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &outer_);
    glGetIntegerv(GL_VIEWPORT, outer_viewport_.data());
    GLuint fresh = 0;
    glGenFramebuffers(1, &fresh);
    handle_ = {fresh, [](std::uint32_t old) { glDeleteFramebuffers(1, &old); }};
    glBindFramebuffer(GL_FRAMEBUFFER, fresh);
    glViewport(0, 0, size.x, size.y);
}

Framebuffer::~Framebuffer() {
    glBindFramebuffer(GL_FRAMEBUFFER, outer_);
    glViewport(outer_viewport_[0], outer_viewport_[1], outer_viewport_[2], outer_viewport_[3]);
}

void Framebuffer::attach(Storage storage, const Renderbuffer& buffer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, handle_.name());
    const GLenum point = storage == Storage::colour ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_STENCIL_ATTACHMENT;
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.name());
}

void Framebuffer::attach_colour(const Texture& texture) const {
    glBindFramebuffer(GL_FRAMEBUFFER, handle_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
}

void Framebuffer::attach_depth_alone(const Texture& texture) const {
    glBindFramebuffer(GL_FRAMEBUFFER, handle_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void Framebuffer::copy_out() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, handle_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, outer_);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Picture read_pixels(glm::ivec2 size) {
    Picture picture = Picture::filled(size.x, size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.cells.data());
    for (std::int32_t y = 0; y < size.y / 2; ++y)
        std::swap_ranges(picture.row(y), picture.row(y) + size.x, picture.row(size.y - 1 - y));
    for (auto& pixel : picture.cells) pixel[3] = UINT8_MAX;
    return picture;
}

Transform window_to_clip(Pixel window) { return glm::ortho(0.F, window.x, window.y, 0.F); }

}  // namespace gabion::render::gl
