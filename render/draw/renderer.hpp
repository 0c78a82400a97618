// Draws a stage, in a fixed number of calls however much is on it. The passes, in order:
//
//     shadow map -> solids -> ground -> overlay -> decals -> grass -> water -> marks -> canopy -> ghosts
//                -> particles -> outlines -> badges
//
// Solids go before the ground, whose shader costs most, so that it is never run where they hide it.
#pragma once

#include "render/draw/shadow_map.hpp"
#include "render/world/air.hpp"

namespace gabion::render {

class Renderer {
public:
    explicit Renderer(const Graphics& graphics) : graphics_(graphics), programs_(graphics.programs()) {}

    /// Fills the window.
    void draw(const Stage& stage, const Air& air);

private:
    void draw_passes(const Stage& stage, const Air& air);
    void use_lit(const gl::Program& program, const Stage& stage, const Air& air) const;
    void draw_overlay(const Stage& stage);
    void use_flat(const Stage& stage, Metres lift, Tint tint = kPlain) const;
    void draw_ground_pictures(const Stage& stage);
    void draw_canopy(const Stage& stage, const Air& air);
    void draw_outlines(const Stage& stage);

    template <class Vertex>
    void draw_once(const Mesh<Vertex>& mesh) {
        scratch_.upload(mesh);
        scratch_.draw();
    }

    const Graphics& graphics_;
    const Programs& programs_;
    PatchCache patches_;
    ShadowMap shadows_;
    gl::MeshBuffer things_;
    gl::MeshBuffer scratch_;
    gl::Texture fog_;
    gl::Texture lamplight_;
    gl::Texture washes_;
    gl::Texture wash_sizes_;
    // For anti-aliasing.
    gl::Renderbuffer sampled_colour_;
    gl::Renderbuffer sampled_depth_;
    gl::Renderbuffer resolved_;
};

}  // namespace gabion::render
