#include "render/world/air.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/VertexArray.hpp>

#include "sim/space/sky.hpp"

namespace gabion::render {
namespace {

/// A small picture stretched over the tiles in sight. Zoomed far out, a texel stands for several tiles.
struct Veil {
    TileRect area;
    std::int32_t stride;
    sf::Color plain;
    Grid<sf::Color> texels;

    Veil(const Context& game, const Camera& camera, Tint ground)
        : area(camera.tiles(2).clipped(game.world.bounds())),
          stride(1 + std::max(area.width(), area.height()) / 200),
          plain(ground.colour()) {
        area.low = {area.low.x / stride * stride, area.low.y / stride * stride};
        texels =
            Grid<sf::Color>::filled((area.width() + stride - 1) / stride, (area.height() + stride - 1) / stride, plain);
    }

    [[nodiscard]] TilePos tile(TilePos texel) const { return area.low + TilePos{texel.x * stride, texel.y * stride}; }
    [[nodiscard]] TilePos texel(TilePos tile) const {
        return {(tile.x - area.low.x) / stride, (tile.y - area.low.y) / stride};
    }

    /// Software GL pays for every textured pixel, so what is plain is filled flat, or left out if it is clear.
    void draw(sf::RenderTarget& target, sf::Texture& texture, const sf::BlendMode& mode) const {
        constexpr std::int32_t kBand = 2;
        if (texture.getSize() != sf::Vector2u(texels.width, texels.height)) texture.create(texels.width, texels.height);
        texture.setSmooth(true);
        texture.update(&texels.cells.front().r);
        sf::VertexArray textured(sf::Quads);
        sf::VertexArray flat(sf::Quads);
        for (std::int32_t top = 0; top < texels.height; top += kBand) {
            const std::int32_t bottom = std::min(top + kBand, texels.height);
            for (std::int32_t left = 0, right = 0; left < texels.width; left = right) {
                const bool even = is_plain(left, top, bottom);
                while (right < texels.width && is_plain(right, top, bottom) == even) ++right;
                if (even && plain.a == 0) continue;
                for (const TilePos corner : {TilePos{left, top}, {right, top}, {right, bottom}, {left, bottom}})
                    (even ? flat : textured)
                        .append({point(corner), even ? plain : sf::Color::White, corner_of(corner)});
            }
        }
        target.draw(flat, mode);
        target.draw(textured, {mode, {}, &texture, nullptr});
    }

    [[nodiscard]] Point point(TilePos corner) const {
        return corner_of(area.low) + Point(real(corner.x * area.width()) / real(texels.width),
                                           real(corner.y * area.height()) / real(texels.height));
    }

    /// Whether a column of a band is, with all that would be blended into it.
    [[nodiscard]] bool is_plain(std::int32_t x, std::int32_t top, std::int32_t bottom) const {
        for (const TilePos texel : TileRect{{x - 1, top - 1}, {x + 1, bottom}}.clipped(texels.bounds())) {
            if (texels[texel] != plain) return false;
        }
        return true;
    }
};

}  // namespace

void Air::draw_fog(sf::RenderTarget& target, const Frame& frame, const Camera& camera) {
    const World& world = frame.game.world;
    const float wind = 0.25F + real(space::wind_speed(world, frame.game.rules).value) / 4000;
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
    if (any) veil.draw(target, fog_, sf::BlendAlpha);
}

void Air::draw_night(sf::RenderTarget& target, const Frame& frame, const Camera& camera,
                     std::span<const Light> lights) {
    const float darkness = real(space::darkness(frame.game.world, frame.game.rules));
    if (darkness == 0) return;
    const Tint dusk = blend(kPlain, blend(kNight.lit(3.4F), kFog.lit(0.66F), 0.5F), darkness);
    Veil veil(frame.game, camera, dusk);
    auto warmth = Grid<float>::filled(veil.texels.width, veil.texels.height);
    for (const Light& light : lights) {
        for (const TilePos tile : TileRect::around(tile_at(light.at), floored(light.radius) + 1).clipped(veil.area)) {
            float& warm = warmth[veil.texel(tile)];
            warm = std::max(warm, light.strength * (1 - ease(0, light.radius, length_of(middle_of(tile) - light.at))));
        }
    }
    for (const TilePos texel : warmth.bounds())
        veil.texels[texel] = blend(dusk, blend(kPlain, kFlame, 0.45F * darkness), warmth[texel]).colour();
    veil.draw(target, night_, sf::BlendMultiply);
}

}  // namespace gabion::render
