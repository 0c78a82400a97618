// The whole map as one small picture, for the minimap and the menu. Its cost does not grow with the map.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "render/paint/palette.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

class Survey {
public:
    /// Repaints a few rows, or all of them the first time.
    void update(const Game& game);
    [[nodiscard]] sf::Texture& texture() { return texture_; }

private:
    Grid<sf::Color> picture_;
    sf::Texture texture_;
    std::int32_t next_row_ = 0;
};

}  // namespace gabion::render
