// Bottom right: the whole map, with who is on it, pings, and where the fighting is.
#pragma once

#include "render/ui/hud/hud_context.hpp"
#include "render/world/survey.hpp"

namespace gabion::render {

class Minimap {
public:
    void show(HudContext& hud);

private:
    Survey survey_;
    gl::Texture texture_;
};

}  // namespace gabion::render
