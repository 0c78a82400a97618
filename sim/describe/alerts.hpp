// What a colony's player should be told for as long as it is so.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::describe {

struct Alert {
    std::string text;
    TilePos tile;
};

/// The gravest first. Each says what to do about it.
[[nodiscard]] std::vector<Alert> alerts_for(const Game& game, Side side);

}  // namespace gabion::describe
