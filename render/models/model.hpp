// A model as triangles: coloured solids on named joints. docs/models.md describes its file.
#pragma once

#include "render/paint/atlas.hpp"
#include "render/paint/transform.hpp"

namespace gabion::render {

/// From farther off, round solids have fewer sides and small ones are left out.
enum class Detail : std::uint8_t { close, middling, distant };
constexpr std::size_t kDetailCount = 3;

struct Corner {
    Vec3 at{};
    Vec3 normal{};
    /// A solid is painted darker toward its foot.
    float shade = 1;
};
using Shape = Mesh<Corner>;

struct Solid {
    std::array<Shape, kDetailCount> shapes;
    Vec3 middle{};
    Pigment pigment = Pigment::own;
    /// For a pigment, what it is multiplied by.
    Tint colour;
    bool glows = false;
    std::int32_t variant = 0;
    /// If it is a sprite, each of its shapes is the sprite's four corners.
    std::optional<UvRect> picture{};

    [[nodiscard]] const Shape& shape(Detail detail) const { return shapes[static_cast<std::size_t>(detail)]; }
};

struct Model {
    std::array<std::vector<Solid>, kJointCount> joints;
    std::array<std::optional<Vec3>, kJointCount> pivots;
    /// Its length, width and height, by which it is scaled to a row's.
    Vec3 size{1};
    std::int32_t variants = 0;
    /// If it is only a sprite on a block, the sprite's name.
    std::string sprite;

    [[nodiscard]] bool is_sprite() const { return !sprite.empty(); }
    [[nodiscard]] const std::vector<Solid>& on(Joint joint) const { return joints[static_cast<std::size_t>(joint)]; }
    [[nodiscard]] bool has(Joint joint) const { return !on(joint).empty(); }
    [[nodiscard]] Vec3 pivot(Joint joint, Vec3 otherwise = {}) const {
        return pivots[static_cast<std::size_t>(joint)].value_or(otherwise);
    }
    /// `luck` is from 0 to 1.
    [[nodiscard]] std::int32_t variant_for(float luck) const { return 1 + floored(luck * real(variants)); }
};

[[nodiscard]] Model build_model(const ModelDef& def);
/// The sprite, lying on a block of that height. The pictures named for it with `_coat` and `_arm` are used too.
[[nodiscard]] Model build_sprite_block(const Atlas& atlas, const std::string& sprite, Metres height);

}  // namespace gabion::render
