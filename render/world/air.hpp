// Fog and night: two soft layers over everything, a texel to a tile.
#pragma once

#include <span>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "render/frame.hpp"
#include "render/paint/camera.hpp"
#include "render/paint/palette.hpp"

namespace gabion::render {

struct Light {
    Point at;
    /// In tiles.
    float radius = 0;
    float strength = 1;
};

class Air {
public:
    void draw_fog(sf::RenderTarget& target, const Frame& frame, const Camera& camera);
    void draw_night(sf::RenderTarget& target, const Frame& frame, const Camera& camera, std::span<const Light> lights);

private:
    sf::Texture fog_;
    sf::Texture night_;
    Point drift_;
    Seconds drifted_until_{};
};

}  // namespace gabion::render
