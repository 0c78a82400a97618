// The shapes that solids are made from. Each fills a cube of side 1 about the origin, with its axis along z.
#pragma once

#include "render/models/model.hpp"

namespace gabion::render {

/// `seed` picks how a rough one is dented.
[[nodiscard]] Shape unit_shape(const SolidDef& def, std::int32_t sides, std::int32_t seed);

}  // namespace gabion::render
