// The pictures that panels show: sprites, and portraits and thumbnails that are drawn from the models when first
// wanted.
#pragma once

#include "render/gl/mesh_buffer.hpp"
#include "render/models/figure.hpp"

namespace gabion::render {

struct Programs;

struct Icon {
    const gl::Texture* texture = nullptr;
    UvRect uv{};
    /// Its width and height, of which the greater is 1.
    glm::vec2 shape{1};
};

class Icons {
public:
    Icons(const Looks& looks, const Programs& programs);

    [[nodiscard]] const Looks& looks() const { return looks_; }
    [[nodiscard]] const gl::Texture& sheet() const { return sheet_; }

    /// The sprite of that name, or else the model. An empty name has no texture.
    [[nodiscard]] Icon named(std::string_view name) const;
    /// A row's model. One that is only a sprite shows that.
    [[nodiscard]] Icon thumbnail(const Model* model) const;
    template <class Def>
    [[nodiscard]] Icon of(Ref<Def> row) const {
        return thumbnail(looks_.of(row));
    }
    /// The head and shoulders.
    [[nodiscard]] Icon portrait(const Rules& rules, Outfit outfit) const;

private:
    struct Cell {
        std::uint64_t key = 0;
        std::int64_t used = 0;
    };

    /// The cell that holds that picture, and whether it is yet to be drawn.
    std::pair<std::size_t, bool> claim_cell(std::uint64_t key) const;
    [[nodiscard]] Icon icon_of(std::size_t cell) const;
    /// Frames those points, seen from that direction.
    void photograph(std::size_t cell, const SolidMesh& mesh, Vec3 toward_eye, std::span<const Vec3> framed) const;

    const Looks& looks_;
    const Programs& programs_;
    gl::Texture sheet_;
    mutable gl::Texture album_;
    mutable gl::Renderbuffer depth_;
    mutable std::vector<Cell> cells_;
    mutable std::int64_t uses_ = 0;
};

}  // namespace gabion::render
