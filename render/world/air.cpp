#include "render/world/air.hpp"

#include <SFML/Graphics/VertexArray.hpp>

#include "sim/game/sky.hpp"

namespace gabion::render {
namespace {

/// A small picture stretched over the tiles in sight. Zoomed far out, a texel stands for several tiles.
struct Veil {
    TileRect area;
    std::int32_t stride;
    sf::Color plain;
    Grid<sf::Color> texels;

    Veil(const Game& game, const Camera& camera, Tint ground)
        : area(camera.tiles(2).clipped(game.world.bounds())),
          stride(1 + std::max(area.width(), area.height()) / 130),
          plain(ground.colour()) {
        area.low = {area.low.x / stride * stride, area.low.y / stride * stride};
        texels =
            Grid<sf::Color>::filled((area.width() + stride - 1) / stride, (area.height() + stride - 1) / stride, plain);
    }

    [[nodiscard]] TilePos tile(TilePos texel) const { return area.low + TilePos{texel.x * stride, texel.y * stride}; }
    [[nodiscard]] TilePos texel(TilePos tile) const {
        return {(tile.x - area.low.x) / stride, (tile.y - area.low.y) / stride};
    }

    /// A mesh with a corner in the middle of each texel. Software GL shades that faster than it filters a texture.
    /// A run of plain cells is one quad, or none if it is clear.
    void draw(sf::RenderTarget& target, const sf::BlendMode& mode) const {
        sf::VertexArray mesh(sf::Quads);
        for (std::int32_t top = -1; top < texels.height; ++top) {
            for (std::int32_t left = -1, right = 0; left < texels.width; left = right++) {
                const bool even = is_plain({left, top});
                while (even && right < texels.width && is_plain({right, top})) ++right;
                if (even && plain.a == 0) continue;
                for (const TilePos corner : {TilePos{left, top}, {right, top}, {right, top + 1}, {left, top + 1}})
                    mesh.append({point(corner), colour(corner)});
            }
        }
        target.draw(mesh, mode);
    }

    /// A texel just outside stands on the edge, in the colour of its neighbour.
    [[nodiscard]] sf::Color colour(TilePos texel) const { return texels[texels.bounds().clamp(texel)]; }
    [[nodiscard]] Point point(TilePos texel) const {
        const auto along = [](std::int32_t index, std::int32_t count, std::int32_t tiles) {
            return std::clamp((real(index) + 0.5F) / real(count), 0.F, 1.F) * real(tiles);
        };
        return corner_of(area.low) +
               Point(along(texel.x, texels.width, area.width()), along(texel.y, texels.height, area.height()));
    }

    [[nodiscard]] bool is_plain(TilePos cell) const {
        return colour(cell) == plain && colour(cell + TilePos{1, 0}) == plain &&
               colour(cell + TilePos{0, 1}) == plain && colour(cell + TilePos{1, 1}) == plain;
    }
};

}  // namespace

void Fog::draw(sf::RenderTarget& target, const Frame& frame, const Camera& camera) {
    const World& world = frame.game.world;
    const float wind = 0.25F + real(wind_speed(world, frame.game.rules).value) / 4000;
    drift_ +=
        toward(radians(world.sky.wind)) * wind * (frame.now() - std::exchange(drifted_until_, frame.now())).count();
    Veil veil(frame.game, camera, kFog.faded(0));
    bool any = false;
    for (const TilePos texel : veil.texels.bounds()) {
        const float depth = metres({world.land.fog[veil.tile(texel)]});
        if (depth < 0.03F) continue;
        const Point at = corner_of(veil.tile(texel));
        const float wisps =
            0.45F + 0.7F * mottle((at - drift_) / 5.F, 11) + 0.4F * mottle((at - drift_ * 1.7F) / 2.F, 12);
        veil.texels[texel] =
            kFog.faded(0.8F * (1 - std::exp(-depth * wisps * std::min(0.1F + 0.08F * depth, 0.3F)))).colour();
        any = true;
    }
    if (any) veil.draw(target, sf::BlendAlpha);
}

void draw_night(sf::RenderTarget& target, const Frame& frame, const Camera& camera, std::span<const Light> lights) {
    const float gloom = real(darkness(frame.game.world, frame.game.rules));
    if (gloom == 0) return;
    const Tint dusk = blend(kPlain, blend(kNight.lit(3.4F), kFog.lit(0.66F), 0.5F), gloom);
    Veil veil(frame.game, camera, dusk);
    auto warmth = Grid<float>::filled(veil.texels.width, veil.texels.height);
    for (const Light& light : lights) {
        for (const TilePos tile : TileRect::around(tile_at(light.at), floored(light.radius) + 1).clipped(veil.area)) {
            float& warm = warmth[veil.texel(tile)];
            warm = std::max(warm, light.strength * (1 - ease(0, light.radius, length_of(middle_of(tile) - light.at))));
        }
    }
    for (const TilePos texel : warmth.bounds())
        veil.texels[texel] = blend(dusk, blend(kPlain, kFlame, 0.45F * gloom), warmth[texel]).colour();
    veil.draw(target, sf::BlendMultiply);
}

}  // namespace gabion::render
