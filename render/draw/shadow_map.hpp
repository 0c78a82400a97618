// What the sun sees. At high quality it is drawn every frame. At low quality it holds only what stands still, and is
// kept until that changes, the sun has moved, or the camera has.
#pragma once

#include "render/draw/graphics.hpp"
#include "render/draw/patch_cache.hpp"

namespace gabion::render {

class ShadowMap {
public:
    /// `moving` holds the frame's people and vehicles.
    void update(const Stage& stage, const Graphics& graphics, const PatchCache& patches, const gl::MeshBuffer& moving);

    [[nodiscard]] const gl::Texture& texture() const { return texture_; }
    /// To the texture's coordinates and depth.
    [[nodiscard]] Transform world_to_texture() const {
        return translation(Vec3(0.5F)) * scaling(Vec3(0.5F)) * world_to_clip_;
    }
    [[nodiscard]] Metres texel_size() const { return 2 * half_side_ / real(texture_.size().x); }

private:
    [[nodiscard]] bool is_stale(const Stage& stage, const PatchCache& patches) const;
    void aim(const Stage& stage);

    gl::Texture texture_;
    Transform world_to_clip_{1};
    Metres half_side_ = 1;
    // As they were when it was drawn.
    Vec3 to_sun_{};
    Vec3 eye_{};
    Vec3 target_{};
    Pixel window_{};
    std::int64_t revision_ = 0;
    Seconds age_{};
};

}  // namespace gabion::render
