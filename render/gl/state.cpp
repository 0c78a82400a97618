#include "render/gl/state.hpp"

#include <epoxy/gl.h>

namespace gabion::render::gl {
namespace {

void enable_if(GLenum feature, bool is_wanted) { is_wanted ? glEnable(feature) : glDisable(feature); }

}  // namespace

void set_state(const State& state) {
    enable_if(GL_DEPTH_TEST, state.depth != Depth::ignored);
    glDepthMask(state.depth == Depth::written ? GL_TRUE : GL_FALSE);
    glDepthFunc(state.depth == Depth::only_behind ? GL_GREATER : GL_LEQUAL);
    enable_if(GL_BLEND, state.blends);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    enable_if(GL_CULL_FACE, state.culls);
    // With y running south and z up, the world's axes are left-handed.
    glFrontFace(GL_CW);
    enable_if(GL_STENCIL_TEST, state.stencil != Stencil::ignored);
    glStencilFunc(GL_NOTEQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_KEEP, state.stencil == Stencil::mark ? GL_REPLACE : GL_KEEP);
    enable_if(GL_POLYGON_OFFSET_FILL, state.is_coplanar);
    glPolygonOffset(-1, -4);
}

void set_viewport(glm::ivec2 corner, glm::ivec2 size) { glViewport(corner.x, corner.y, size.x, size.y); }

void set_scissor(glm::ivec2 corner, glm::ivec2 size) {
    enable_if(GL_SCISSOR_TEST, size != glm::ivec2());
    glScissor(corner.x, corner.y, size.x, size.y);
}

void clear_depth() { glClear(GL_DEPTH_BUFFER_BIT); }

void clear(Tint colour) {
    glDepthMask(GL_TRUE);
    glClearColor(colour.red, colour.green, colour.blue, colour.alpha);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace gabion::render::gl
