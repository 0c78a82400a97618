// The ground as textures, baked by patch at three levels of detail and baked again when they change.
#pragma once

#include <map>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "render/paint/camera.hpp"
#include "render/world/ground_painter.hpp"

namespace gabion::render {

class Ground {
public:
    struct Baked {
        GroundPatch patch;
        sf::Texture texture;
        std::uint64_t stamp = 0;
        /// The frames on which it was last drawn, and last compared with the world.
        std::int64_t drawn = 0;
        std::int64_t checked = 0;
    };

    void draw(sf::RenderTarget& target, const Game& game, const Camera& camera);

private:
    /// The patches over an area. Those that have waited longest are brought up to date until the budget is spent.
    std::vector<Baked*> cover(const Game& game, TileRect area, std::int32_t detail, Seconds budget);

    std::map<GroundPatch, Baked> baked_;
    std::int64_t frame_ = 0;
};

}  // namespace gabion::render
