#include "render/ground/grain.hpp"

#include "render/paint/palette.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kGrainSide = 512;

/// Each stone is lit from one side, and has a shadow on the other.
void scatter_stones(Picture& grain) {
    constexpr std::int32_t kStones = 1500;
    for (std::int32_t stone = 0; stone < kStones; ++stone) {
        const Point middle = Point(scatter(stone, 0), scatter(stone, 1)) * real(kGrainSide);
        const float bigness = scatter(stone, 2);
        const float radius = 1.6F + 4.5F * bigness * bigness * bigness;
        const Point grain_way = toward(scatter(stone, 3) * kTurn);
        const float paleness = 0.5F + 0.35F * scatter(stone, 4);
        for (const TilePos texel : TileRect::around(tile_at(middle), floored(radius) + 3)) {
            const auto reach_from = [&](Point centre) {
                const Point off = glm::abs(turned(middle_of(texel) - centre, grain_way)) * Point(1, 1.35F) / radius;
                return std::max({off.x, off.y, (off.x + off.y) * 0.72F});
            };
            std::uint8_t& value = grain[{texel.x & (kGrainSide - 1), texel.y & (kGrainSide - 1)}][2];
            if (reach_from(middle) < 1)
                value = byte_of(paleness);
            else if (reach_from(middle + Point(0.6F, 1.3F)) < 1.1F)
                value = byte_of(0.22F);
        }
    }
}

}  // namespace

Picture ground_grain() {
    Picture grain = Picture::filled(kGrainSide, kGrainSide);
    for (const TilePos texel : grain.bounds()) {
        const auto octave = [&](std::int32_t cells, std::int32_t salt) {
            return mottle(corner_of(texel) * (real(cells) / kGrainSide), salt, cells) - 0.5F;
        };
        const float border = octave(16, 1) * 0.55F + octave(64, 2) * 0.4F + octave(128, 3) * 0.2F;
        // Dabs with an edge to them, as of paint.
        const float earth =
            ease(-0.03F, 0.03F, octave(32, 4) + octave(128, 5) * 0.5F) * 0.3F - 0.15F + octave(256, 6) * 0.4F;
        const float turf = ease(-0.03F, 0.03F, octave(16, 7) + octave(64, 8) * 0.7F) * 0.3F - 0.15F +
                           octave(256, 9) * 0.35F + octave(128, 10) * 0.25F;
        grain[texel] = Tint{0.5F + border, 0.5F + earth, 0.5F, 0.5F + turf}.bytes();
    }
    scatter_stones(grain);
    return grain;
}

}  // namespace gabion::render
