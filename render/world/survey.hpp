// The whole map as one small picture, for the minimap and the menu. Its cost does not grow with the map.
#pragma once

#include "render/art.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

/// That part of the map, with at most `longest` pixels a side.
[[nodiscard]] Picture survey_of(const Game& game, TileRect area, std::int32_t longest);

class Survey {
public:
    /// Repaints a few rows, or all of them the first time.
    const Picture& update(const Game& game);

private:
    Picture picture_;
    std::int32_t next_row_ = 0;
};

}  // namespace gabion::render
