// What a colony's player should be told for as long as it is so.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

struct Worry {
    std::string text;
    TilePos tile;
};

/// Hunger, low ammunition, anybody trapped or bleeding, and a beacon low on fuel.
[[nodiscard]] std::vector<Worry> worries_of(const Context& game, Side side);

}  // namespace gabion::colony
