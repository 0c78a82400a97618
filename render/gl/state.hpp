// The fixed state that a draw is made in. Each pass sets all of it, so none depends on the one before.
#pragma once

#include "render/paint/palette.hpp"

namespace gabion::render::gl {

enum class Depth : std::uint8_t { ignored, written, tested, only_behind };
/// `mark` flags the pixels that are drawn, and `unmarked` draws only the rest.
enum class Stencil : std::uint8_t { ignored, mark, unmarked };

struct State {
    Depth depth = Depth::written;
    /// With premultiplied alpha.
    bool blends = false;
    bool culls = true;
    Stencil stencil = Stencil::ignored;
    /// It lies in the plane of what is already drawn, and wins.
    bool is_coplanar = false;
};
constexpr State kOverEverything{.depth = Depth::ignored, .blends = true, .culls = false};

void set_state(const State& state);
/// From the bottom left, in pixels.
void set_viewport(glm::ivec2 corner, glm::ivec2 size);
/// Confines drawing and clearing to that rectangle, or with an empty one to none.
void set_scissor(glm::ivec2 corner = {}, glm::ivec2 size = {});
/// The depth and the stencil too.
void clear(Tint colour);
/// The state must be one that writes depth.
void clear_depth();

}  // namespace gabion::render::gl
