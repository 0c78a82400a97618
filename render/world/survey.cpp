#include "render/world/survey.hpp"

#include "render/ground/relief.hpp"
#include "render/paint/palette.hpp"

namespace gabion::render {
namespace {

Tint surveyed(const Game& game, TilePos tile) {
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(on_top(tile), slot);
        if (piece != nullptr && !game.rules[piece->kind].is_hidden)
            return game.rules[piece->kind].plant
                       ? Tint::of(0x3f5a34)
                       : Tint::of(game.rules[game.rules[piece->kind].material].colour.rgb).lit(1.35F);
    }
    if (const Wading wading = game.wading(on_top(tile)); wading != Wading::dry)
        return kWater.lit(1.5F - 0.22F * real(static_cast<std::int32_t>(wading)));
    if (is_cut(game, tile)) return kInk;
    if (game.world.land.fire[tile] > 0) return kFlame;
    const auto height = [&](TilePos step) { return metres(game.ground(game.world.bounds().clamp(tile + step))); };
    const float facing_the_light = height({2, 2}) + height({1, 1}) - height({-1, -1}) - height({-2, -2});
    const Tint soil = Tint::of(game.rules[game.caches.tiles.soil[tile]].colour.rgb);
    return blend(soil, blend(kDryGrass, kGrass, 0.75F), ease(0, 60, game.world.land.grass[tile]))
        .lit(0.74F + 0.035F * height({}) + 0.2F * std::tanh(facing_the_light * 0.7F));
}

void survey_row(const Game& game, TileRect area, std::int32_t y, Picture& picture) {
    for (std::int32_t x = 0; x < picture.width; ++x) {
        const TilePos tile = area.low + TilePos{x * area.width() / picture.width, y * area.height() / picture.height};
        picture[{x, y}] = surveyed(game, tile).opaque().bytes();
    }
}

}  // namespace

Picture survey_of(const Game& game, TileRect area, std::int32_t longest) {
    const std::int32_t tiles = std::max({area.width(), area.height(), longest});
    Picture picture =
        Picture::filled(std::max(1, area.width() * longest / tiles), std::max(1, area.height() * longest / tiles));
    for (std::int32_t y = 0; y < picture.height; ++y) survey_row(game, area, y, picture);
    return picture;
}

const Picture& Survey::update(const Game& game) {
    constexpr std::int32_t kLongestSide = 192;
    constexpr std::int32_t kRowsAFrame = 4;
    if (picture_.cells.empty()) picture_ = survey_of(game, game.world.bounds(), kLongestSide);
    for (std::int32_t row = 0; row < kRowsAFrame; ++row) {
        next_row_ = (next_row_ + 1) % picture_.height;
        survey_row(game, game.world.bounds(), next_row_, picture_);
    }
    return picture_;
}

}  // namespace gabion::render
