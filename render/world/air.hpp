// Fog and night: two soft layers over everything, a texel to a tile.
#pragma once

#include <span>

#include <SFML/Graphics/RenderTarget.hpp>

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

class Fog {
public:
    void draw(sf::RenderTarget& target, const Frame& frame, const Camera& camera);

private:
    Point drift_;
    Seconds drifted_until_{};
};

void draw_night(sf::RenderTarget& target, const Frame& frame, const Camera& camera, std::span<const Light> lights);

}  // namespace gabion::render
