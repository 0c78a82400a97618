// What the graphics driver is, and whether it will do. A context must be current.
#pragma once

#include "render/settings.hpp"
#include "sim/core/result.hpp"

namespace gabion::render::gl {

constexpr std::string_view kNeedsOpenGl = "the game needs OpenGL 3.3";

/// SFML settles for an older OpenGL without a word, so the version has to be asked for.
[[nodiscard]] Status check_driver();
[[nodiscard]] std::string renderer_name();
/// Low for a renderer that works in software, and otherwise high.
[[nodiscard]] Quality quality_for(std::string_view renderer);

}  // namespace gabion::render::gl
