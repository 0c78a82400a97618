#include "render/draw/shadow_map.hpp"

#include <glm/ext/matrix_clip_space.hpp>

#include "render/gl/state.hpp"

namespace gabion::render {
namespace {

/// How far the camera may move before the map is drawn again.
Metres leeway_of(const Stage& stage) { return stage.quality == Quality::high ? 0 : stage.camera.orbit().distance / 10; }

}  // namespace

bool ShadowMap::is_stale(const Stage& stage, const PatchCache& patches) const {
    constexpr Seconds kLeastAge{0.5F};
    const Camera& camera = stage.camera;
    const Metres moved = std::max(glm::distance(camera.eye(), eye_), glm::distance(camera.target(), target_));
    if (stage.quality == Quality::high || moved > leeway_of(stage) || camera.window() != window_) return true;
    const bool has_changed =
        patches.revision() != revision_ || glm::distance(stage.daylight.to_sun, to_sun_) > kDegree * 0.6F;
    return has_changed && (age_ > kLeastAge || stage.frame.elapsed == Seconds());
}

/// The size goes by steps and the middle by whole texels, so that the edges of shadows do not crawl as the camera pans.
void ShadowMap::aim(const Stage& stage) {
    constexpr float kSizeStep = 1.12F;
    const Vec3 right = unit_vector(glm::cross(to_sun_, kUp));
    const glm::mat3 view = glm::transpose(glm::mat3(right, glm::cross(right, to_sun_), to_sun_));
    const TileRect area = stage.camera.tiles();
    Vec3 low(1e6F);
    Vec3 high(-1e6F);
    for (const Pixel corner : stage.camera.window_corners()) {
        const Vec3 level = stage.camera.level_point_at(corner);
        const Vec3 way = stage.camera.ray_through(corner).way;
        for (const Metres rise : {-5.F, 5.F}) {
            const Vec3 at = view * (level + way * (rise / std::min(way.z, -0.3F)));
            low = glm::min(low, at);
            high = glm::max(high, at);
        }
    }
    // None of it is spent on what lies beyond the map.
    Vec3 map_low(1e6F);
    Vec3 map_high(-1e6F);
    for (const TilePos corner : TileRect{{0, 0}, {3, 1}}) {
        const Point place =
            glm::mix(corner_of(area.low), corner_of(area.high) + Point(1), Point(corner.x % 2, corner.y));
        const Vec3 at = view * Vec3(place, corner.x < 2 ? 0 : metres(kHighestBase));
        map_low = glm::min(map_low, at);
        map_high = glm::max(map_high, at);
    }
    low = glm::max(low, map_low);
    high = glm::min(high, map_high);

    const Metres needed = std::max({high.x - low.x, high.y - low.y, 1.F}) / 2 + leeway_of(stage) + 1;
    half_side_ = std::pow(kSizeStep, std::ceil(std::log(needed) / std::log(kSizeStep)));
    const Point middle = glm::floor(Point(low + high) / 2.F / texel_size()) * texel_size();
    world_to_clip_ = glm::ortho(middle.x - half_side_, middle.x + half_side_, middle.y - half_side_,
                                middle.y + half_side_, -map_high.z - 40, -map_low.z + 40) *
                     Transform(view);
}

void ShadowMap::update(const Stage& stage, const Graphics& graphics, const PatchCache& patches,
                       const gl::MeshBuffer& moving) {
    const std::int32_t side = stage.quality == Quality::high ? 4096 : 1280;
    age_ += stage.frame.elapsed;
    if (texture_.size().x != side)
        texture_.make_shadow_map(side);
    else if (!is_stale(stage, patches))
        return;
    to_sun_ = stage.daylight.to_sun;
    eye_ = stage.camera.eye();
    target_ = stage.camera.target();
    window_ = stage.camera.window();
    revision_ = patches.revision();
    age_ = {};
    aim(stage);

    const gl::Framebuffer target(texture_.size());
    target.attach_depth_alone(texture_);
    gl::clear({});
    gl::set_state({});
    graphics.programs().depth.use();
    graphics.programs().depth.set("world_to_clip", world_to_clip_);
    for (const auto layer : {PatchCache::Layer::ground, PatchCache::Layer::scenery, PatchCache::Layer::canopy})
        patches.draw(layer, patches.nearby());
    if (stage.quality == Quality::high) moving.draw();
}

}  // namespace gabion::render
