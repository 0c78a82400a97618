#include "render/world/particles.hpp"

namespace gabion::render {
namespace {

void add_billboard(const Stage& stage, std::string_view sprite, Vec3 middle, Metres radius, Radians turn, Rgba colour) {
    const Point way = toward(turn) * radius;
    const Vec3 right = stage.camera.right() * way.x + stage.camera.up() * way.y;
    const Vec3 up = stage.camera.up() * way.x - stage.camera.right() * way.y;
    add_quad(stage.lists.particles,
             {middle - right + up, middle + right + up, middle + right - up, middle - right - up},
             stage.looks.atlas()[sprite].uv, colour);
}

}  // namespace

void add_cloud(const Stage& stage, Vec3 middle, Metres radius, Radians turn, Tint tint) {
    if (!stage.camera.sees(middle, radius)) return;
    const Tint light = blend(stage.daylight.overall(), stage.daylight.mist.lit(1.25F), stage.daylight.gloom);
    add_billboard(stage, "puff", middle, radius, turn, tint.under(light).premultiplied());
    const Metres ground = metres(stage.game.ground(stage.relief.shown_place(stage.relief.nearest_tile(middle))));
    for (FlatVertex& corner : std::span(stage.lists.particles.vertices).last(4))
        corner.clearance = (corner.at.z - ground) / (radius * 0.5F);
}

void add_glow(const Stage& stage, Vec3 middle, Metres radius, Tint tint) {
    // It is brought forward, so that neither the ground nor what glows cuts into it.
    const Vec3 nearer = middle + unit_vector(stage.camera.eye() - middle) * radius;
    if (stage.camera.sees(middle, radius)) add_billboard(stage, "glow", nearer, radius, 0, tint.additive());
}

void add_streak(const Stage& stage, Vec3 tail, Vec3 head, Metres width, Tint tint) {
    if (!stage.camera.sees((tail + head) / 2.F, glm::distance(tail, head))) return;
    const Metres half = std::max(width, 1.6F / stage.camera.zoom_at(head)) / 2;
    const Vec3 aside = unit_vector(glm::cross(head - tail, stage.camera.eye() - head)) * half;
    add_quad(stage.lists.particles, {head - aside, head + aside, tail + aside * 0.6F, tail - aside * 0.6F},
             Atlas::white(), tint.premultiplied());
    for (FlatVertex& corner : std::span(stage.lists.particles.vertices).last(2)) corner.clearance = 0.1F;
}

void add_blob_shadow(const Stage& stage, Vec3 foot, Metres radius, Metres height) {
    const Vec3 to_sun = stage.daylight.to_sun;
    const Metres length =
        stage.quality == Quality::high ? 0 : std::min(height * length_of(to_sun) / to_sun.z, 2.F) * 0.45F;
    const Point away = toward(heading_of(-to_sun));
    const Point middle = Point(foot) + away * length * 0.8F;
    const auto corner = [&](float along, float across) {
        const Point at = middle + turned({along * (radius + length), across * radius}, away);
        // It does not climb out of a trench, nor fall into one.
        return Vec3(at, std::clamp(stage.relief.on_surface(at).z, foot.z - 0.15F, foot.z + 0.15F));
    };
    add_quad(stage.lists.decals, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)},
             stage.looks.atlas()["soft"].uv,
             kNight.lit(0.5F).faded(stage.quality == Quality::high ? 0.25F : 0.5F).premultiplied());
}

}  // namespace gabion::render
