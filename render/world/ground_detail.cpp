#include "render/world/ground_detail.hpp"

namespace gabion::render {
namespace {

void dab(Grid<sf::Color>& picture, TilePos pixel, Tint tint) {
    if (!picture.bounds().contains(pixel) || picture[pixel].a == 0) return;
    picture[pixel] = blend(Tint::of(picture[pixel].toInteger() >> 8U), tint, tint.alpha).opaque().colour();
}

void tuft(Grid<sf::Color>& picture, TilePos root, float height, float lean) {
    for (const float spread : {-0.55F, 0.F, 0.5F}) {
        for (std::int32_t up = 0; real(up) < height * (1 - std::abs(spread) / 2); ++up) {
            const TilePos pixel = root + TilePos{floored((spread + lean) * real(up) + spread * 2 + 0.5F), -up};
            dab(picture, pixel,
                blend(kGrass.lit(0.6F), kDryGrass.lit(1.1F), real(up) / height * (0.7F - spread)).faded(0.6F));
        }
    }
}

void dot(Grid<sf::Color>& picture, TilePos at, std::int32_t width, Tint tint) {
    for (const TilePos pixel : TileRect{at, at + TilePos{width - 1, 1}}) dab(picture, pixel + TilePos{1, 1}, kShadow);
    for (const TilePos pixel : TileRect{at, at + TilePos{width - 1, 1}}) dab(picture, pixel, tint);
}

/// The walls around one tile of a cut.
class Cutting {
public:
    Cutting(const Game& game, TilePos tile) {
        const auto colour = [&](Voxel voxel) { return Tint::of(game.rules[voxel].colour.rgb); };
        const float depth = metres(height_of(game.world.land.grade[tile]) - game.ground(tile));
        rubble_ = ease(0, 0.25F, metres({game.world.land.debris[tile]}));
        floor_ = blend(colour(game.caches.tiles.soil[tile]), kRubble, rubble_)
                     .lit(0.52F + 0.46F / (1 + std::max(0.F, depth) * 1.4F));
        for (std::size_t way = 0; way < kAround.size(); ++way) {
            const TilePos bank = game.world.bounds().clamp(tile + kAround[way]);
            rises_[way] = std::max(0.F, metres(game.ground(bank) - game.ground(tile)));
            faces_[way] = colour(game.caches.tiles.soil[bank]);
        }
    }

    /// `at` runs from 0 to 1 across the tile.
    [[nodiscard]] Tint tint_at(Point at, float grain) const {
        constexpr std::array kLight{1.5F, 1.3F, 0.45F, 0.52F};
        const std::array gaps{1 - at.x, 1 - at.y, at.x, at.y};
        float nearest = 1;
        float shadow = 0;
        Tint wall;
        for (std::size_t way = 0; way < kAround.size(); ++way) {
            if (rises_[way] < 0.1F) continue;
            // At a corner the two walls meet in a mitre.
            const std::size_t side = way < 4 || gaps[way - 4] > gaps[(way - 3) % 4] ? way % 4 : (way - 3) % 4;
            const float width = std::min(0.05F + 0.11F * rises_[way], 0.26F);
            if (side >= 2 && way != 5 && way != 7)
                shadow = std::max(shadow, 1 - ease(width * 1.6F, width * 2.4F, gaps[side]));
            const float inward = gaps[side] / width + grain * 0.15F;
            if (inward >= nearest) continue;
            nearest = inward;
            wall = inward < 0.16F ? blend(faces_[way], kInk, 0.6F)
                                  : faces_[way].lit(kLight[side] * (1.1F - 0.3F * inward));
        }
        return (nearest < 1 ? wall : floor_.lit(1 - 0.3F * shadow)).lit(1 + grain * (0.1F + 0.3F * rubble_));
    }

private:
    Tint floor_;
    float rubble_ = 0;
    /// In metres, for each of `kAround`.
    std::array<float, 8> rises_{};
    std::array<Tint, 8> faces_{};
};

}  // namespace

void scatter_growth(const Game& game, GroundPatch patch, Grid<sf::Color>& picture) {
    constexpr std::array kFlowers{Tint::of(0xe9e2c8), Tint::of(0xd8b84a), Tint::of(0xb8503c)};
    for (const TilePos tile : patch.tiles(1).clipped(game.world.bounds())) {
        const auto luck = [&](std::int32_t salt) { return scatter(tile.x, tile.y, salt); };
        const auto place = [&](std::int32_t salt) {
            return tile_at((corner_of(tile - patch.origin) + Point(luck(salt), luck(salt + 50))) * real(patch.detail));
        };
        const float growth = real((game.world.land.grass[tile] + 11) / 12) / 8;
        for (std::int32_t each = 0; real(each) < growth * growth * 6 - 0.8F - luck(1); ++each)
            tuft(picture, place(10 + each), 3 + growth * 4 * luck(20 + each) + growth * 2,
                 luck(30 + each) * 0.5F - 0.15F);
        if (luck(2) < 0.1F * growth * growth)
            dot(picture, place(3), 2, kFlowers[floored(mottle(corner_of(tile) / 9.F, 7) * 3)]);
        if (luck(4) < 0.05F) dot(picture, place(5), 3, Tint::of(0x9b968c));
    }
}

void carve_cuts(const Game& game, GroundPatch patch, Grid<sf::Color>& picture) {
    for (const TilePos tile : patch.tiles().clipped(game.world.bounds())) {
        if (!is_cut(game, tile)) continue;
        const Cutting cutting(game, tile);
        const TilePos first{(tile.x - patch.origin.x) * patch.detail, (tile.y - patch.origin.y) * patch.detail};
        for (const TilePos pixel : TileRect{{0, 0}, {patch.detail - 1, patch.detail - 1}}) {
            const Point at = middle_of(pixel) / real(patch.detail);
            picture[first + pixel] = cutting.tint_at(at, mottle((corner_of(tile) + at) * 12.F, 3) - 0.5F).colour();
        }
    }
}

}  // namespace gabion::render
