#include "render/models/model.hpp"

#include <map>

#include "render/models/shapes.hpp"

namespace gabion::render {
namespace {

Vec3 vector_of(const Triple& triple) { return {triple[0], triple[1], triple[2]}; }

/// From the unit shape, which fills a cube of side 1 about the origin, to its place in the model.
Transform placement_of(const SolidDef& def) {
    const Vec3 at = vector_of(def.at);
    if (def.shape == ShapeKind::rod) {
        const Vec3 way = vector_of(def.to) - at;
        const Vec3 size(def.size[0], def.size[1], std::max(glm::length(way), 0.001F));
        return translation(at + way / 2.F) * orientation(way, std::abs(way.z) > length_of(way) ? Vec3(1, 0, 0) : kUp) *
               scaling(size);
    }
    const Vec3 turn = vector_of(def.turn) * kDegree;
    return translation(at) * yawing(turn.z) * pitching(turn.y) * rolling(turn.x) * scaling(vector_of(def.size));
}

Shape placed(Shape shape, const Transform& transform) {
    const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3(transform)));
    Metres bottom = 1e6F;
    Metres top = -1e6F;
    for (Corner& corner : shape.vertices) {
        corner = {transformed(transform, corner.at), unit_vector(for_normals * corner.normal)};
        bottom = std::min(bottom, corner.at.z);
        top = std::max(top, corner.at.z);
    }
    const float darkening = std::min(0.2F, (top - bottom) * 0.4F);
    for (Corner& corner : shape.vertices)
        corner.shade = 1 - darkening * (top - corner.at.z) / std::max(top - bottom, 0.001F);
    if (glm::determinant(glm::mat3(transform)) < 0) std::reverse(shape.indices.begin(), shape.indices.end());
    return shape;
}

/// The side of a square as large as its broadest face.
Metres bulk_of(const Transform& transform) {
    const Vec3 size(glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2]));
    return std::sqrt(std::max({size.x * size.y, size.y * size.z, size.z * size.x}));
}

std::int32_t sides_for(const SolidDef& def, Detail detail) {
    const Metres width = std::max(def.size[0], def.size[1]);
    const std::int32_t usual = def.sides > 0 ? def.sides : std::clamp(floored(std::sqrt(width) * 15), 4, 14);
    switch (detail) {
        case Detail::close: return usual;
        case Detail::middling: return std::min(usual, std::clamp(floored(std::sqrt(width) * 9.5F), 4, 9));
        case Detail::distant: break;
    }
    return std::min(usual, width > 0.7F ? 5 : 4);
}

void add_copies(const SolidDef& def, Metres bulkiest, Model& model) {
    constexpr std::array<Metres, kDetailCount> kLeastBulk{0, 0.085F, 0.26F};
    const Transform first = placement_of(def);
    std::vector<Solid>& solids = model.joints[static_cast<std::size_t>(def.joint)];
    for (std::int32_t copy = 0; copy < def.copies(); ++copy) {
        const Transform transform = scaling({1, copy < def.count * def.around ? 1 : -1, 1}) *
                                    yawing(kTurn * real(copy / def.count % def.around) / real(def.around)) *
                                    translation(vector_of(def.step) * real(copy % def.count)) * first;
        const auto seed = static_cast<std::int32_t>(solids.size());
        // No two planks of a row are quite the same colour.
        const float shade = def.shade * (def.count * def.around > 1 ? 0.92F + 0.16F * scatter(seed, 1) : 1);
        Solid solid{.shapes = {},
                    .middle = transform[3],
                    .pigment = def.pigment,
                    .colour = (def.pigment == Pigment::own ? tint_of(def.colour) : kPlain).lit(shade),
                    .glows = def.glows,
                    .variant = def.variant};
        for (std::size_t detail = 0; detail < kDetailCount; ++detail) {
            if (def.glows || bulk_of(first) >= std::min(kLeastBulk[detail], bulkiest))
                solid.shapes[detail] =
                    placed(unit_shape(def, sides_for(def, static_cast<Detail>(detail)), seed), transform);
        }
        solids.push_back(std::move(solid));
    }
}

void add_face(Shape& shape, const Facet& facet, float sign) {
    const Vec3 first = vector_of(facet.corners[0]);
    const Vec3 flat = unit_vector(glm::cross(vector_of(facet.corners[1]) - first, vector_of(facet.corners[2]) - first));
    for (std::size_t each = 0; each < facet.corners.size(); ++each) {
        const std::size_t corner = sign > 0 ? each : 2 - each;
        shape.vertices.push_back(
            {vector_of(facet.corners[corner]),
             (facet.normals[corner] == Triple{} ? flat : vector_of(facet.normals[corner])) * sign});
    }
    shape.close_polygon(shape.next_index() - 3);
}

/// Those that are painted alike make one solid.
void add_facets(std::span<const Facet> facets, Model& model) {
    std::map<std::tuple<bool, bool, std::uint32_t>, Shape> shapes;
    for (const Facet& facet : facets) {
        Shape& shape = shapes[{facet.takes_side, facet.glows, facet.takes_side ? 0 : facet.colour.rgb}];
        add_face(shape, facet, 1);
        if (facet.has_back) add_face(shape, facet, -1);
    }
    for (const auto& [paint, shape] : shapes) {
        const auto [takes_side, glows, rgb] = paint;
        model.joints.front().push_back({.shapes = {shape, shape, shape},
                                        .middle = shape.vertices.front().at,
                                        .pigment = takes_side ? Pigment::side : Pigment::own,
                                        .colour = takes_side ? kPlain : tint_of(Colour{rgb}),
                                        .glows = glows});
    }
}

Solid picture_solid(const Sprite& sprite, Metres height, Pigment pigment) {
    Solid solid{.shapes = {}, .middle = kUp * height, .pigment = pigment, .colour = kPlain, .picture = sprite.uv};
    for (Shape& shape : solid.shapes) {
        for (const Point corner :
             {sprite.low, {sprite.high.x, sprite.low.y}, sprite.high, {sprite.low.x, sprite.high.y}})
            shape.vertices.push_back({{corner, height}, kUp});
    }
    return solid;
}

}  // namespace

Model build_model(const ModelDef& def) {
    Model model;
    Metres bulkiest = 0;
    for (const SolidDef& solid : def.solids) bulkiest = std::max(bulkiest, bulk_of(placement_of(solid)));
    for (const SolidDef& solid : def.solids) {
        add_copies(solid, bulkiest, model);
        model.variants = std::max(model.variants, solid.variant);
    }
    add_facets(def.facets, model);
    for (std::size_t joint = 0; joint < kJointCount; ++joint) {
        if (def.pivots[joint]) model.pivots[joint] = vector_of(*def.pivots[joint]);
    }
    Vec3 reach(0.005F);
    for (const Joint joint : {Joint::body, Joint::crown, Joint::head}) {
        for (const Solid& solid : model.on(joint)) {
            for (const Corner& corner : solid.shape(Detail::close).vertices)
                reach = glm::max(reach, {glm::abs(Point(corner.at)) * 2.F, corner.at.z});
        }
    }
    for (int axis = 0; axis < 3; ++axis) model.size[axis] = def.size[axis] > 0 ? def.size[axis] : reach[axis];
    return model;
}

Model build_sprite_block(const Atlas& atlas, const std::string& sprite, Metres height) {
    ModelDef def;
    std::vector<std::pair<Joint, const Sprite*>> parts{{Joint::body, &atlas[sprite]}};
    if (atlas.holds(sprite + "_arm")) parts.emplace_back(Joint::link, &atlas[sprite + "_arm"]);
    for (const auto& [joint, part] : parts) {
        const Point size = glm::max((part->high - part->low) * 0.8F, Point(0.01F));
        const Point middle = (part->low + part->high) / 2.F;
        const Rgba colour = part->colour.bytes();
        def.solids.push_back({.joint = joint,
                              .size = {size.x, size.y, height},
                              .at = {middle.x, middle.y, height / 2},
                              .colour = {std::uint32_t{colour[0]} << 16U | std::uint32_t{colour[1]} << 8U | colour[2]},
                              .shade = 0.8F});
    }
    Model model = build_model(def);
    model.sprite = sprite;
    for (const auto& [joint, part] : parts)
        model.joints[static_cast<std::size_t>(joint)].push_back(picture_solid(*part, height, Pigment::own));
    if (atlas.holds(sprite + "_coat"))
        model.joints.front().push_back(picture_solid(atlas[sprite + "_coat"], height, Pigment::side));
    return model;
}

}  // namespace gabion::render
