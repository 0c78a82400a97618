#include "render/models/assembly.hpp"

namespace gabion::render {
namespace {

Tint paint_of(const Solid& solid, const Finish& finish) {
    const Tint pigment =
        std::array{kPlain, finish.side, finish.skin, finish.hair}[static_cast<std::size_t>(solid.pigment)];
    const Tint painted = solid.colour.under(pigment).under(finish.tint);
    return blend(painted, finish.wash, finish.wash.alpha).with_alpha(finish.tint.alpha);
}

}  // namespace

void add_solid(Assembly& assembly, const Solid& solid, const Transform& transform, const Finish& finish) {
    const Shape& shape = solid.shape(finish.detail);
    if (shape.vertices.empty() || (solid.variant != 0 && solid.variant != finish.variant)) return;
    const Tint paint = paint_of(solid, finish);
    if (solid.picture) {
        std::array<Vec3, 4> corners{};
        for (std::size_t each = 0; each < corners.size(); ++each)
            corners[each] = transformed(transform, shape.vertices[each].at);
        return add_quad(assembly.pictures, corners, *solid.picture, paint.premultiplied());
    }
    const glm::mat3 turning(unit_vector(transform[0]), unit_vector(transform[1]), unit_vector(transform[2]));
    const Rgba surface{byte_of(solid.glows ? 1 : 0), byte_of(finish.prominence), byte_of(finish.openness), 0};
    SolidMesh& mesh = assembly.solids;
    const std::uint32_t first = mesh.next_index();
    for (const Corner& corner : shape.vertices) {
        const Vec3 at = transformed(transform, corner.at) - kUp * (corner.at.z < 0.005F ? finish.footing : 0);
        mesh.vertices.push_back({at, pack_normal(turning * corner.normal, corner.at.z * finish.sway),
                                 paint.lit(corner.shade).bytes(), surface});
    }
    const auto start = std::ssize(mesh.indices);
    mesh.indices.resize(mesh.indices.size() + shape.indices.size());
    std::transform(shape.indices.begin(), shape.indices.end(), mesh.indices.begin() + start,
                   [&](std::uint32_t index) { return first + index; });
    if (glm::determinant(turning) < 0) std::reverse(mesh.indices.begin() + start, mesh.indices.end());
}

void add_joint(Assembly& assembly, const Model& model, Joint joint, const Transform& transform, const Finish& finish) {
    for (const Solid& solid : model.on(joint)) add_solid(assembly, solid, transform, finish);
}

void add_model(Assembly& assembly, const Model& model, const Transform& transform, const Finish& finish) {
    for (std::size_t each = 0; each < kJointCount; ++each) {
        const auto joint = static_cast<Joint>(each);
        if (joint != Joint::worn && joint != Joint::link && joint != Joint::flame)
            add_joint(assembly, model, joint, transform, finish);
    }
}

}  // namespace gabion::render
