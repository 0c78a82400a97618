// What a colony's player should be told for as long as it is so.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::describe {

struct Alert {
    std::string text;
    TilePos tile;
};

/// Hunger, low ammunition, anybody trapped or bleeding, and a beacon low on fuel.
[[nodiscard]] std::vector<Alert> alerts_for(const Game& game, Side side);

}  // namespace gabion::describe
