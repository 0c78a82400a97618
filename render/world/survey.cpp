#include "render/world/survey.hpp"

#include "render/world/ground_detail.hpp"

namespace gabion::render {
namespace {

Tint surveyed(const Game& game, TilePos tile) {
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(on_top(tile), slot);
        if (piece != nullptr)
            return game.rules[piece->kind].plant
                       ? Tint::of(0x3f5a34)
                       : Tint::of(game.rules[game.rules[piece->kind].material].colour.rgb).lit(1.35F);
    }
    if (is_cut(game, tile)) return kInk;
    if (game.world.land.fire[tile] > 0) return kFlame;
    const auto height = [&](TilePos step) { return metres(game.ground(game.world.bounds().clamp(tile + step))); };
    const float facing_the_light = height({2, 2}) + height({1, 1}) - height({-1, -1}) - height({-2, -2});
    const Tint soil = Tint::of(game.rules[game.caches.tiles.soil[tile]].colour.rgb);
    return blend(soil, blend(kDryGrass, kGrass, 0.75F), ease(0, 60, game.world.land.grass[tile]))
        .lit(0.74F + 0.035F * height({}) + 0.2F * std::tanh(facing_the_light * 0.7F));
}

}  // namespace

void Survey::update(const Game& game) {
    constexpr std::int32_t kLongestSide = 192;
    constexpr std::int32_t kRowsAFrame = 4;
    const TileRect map = game.world.bounds();
    const std::int32_t longest = std::max({map.width(), map.height(), kLongestSide});
    const TilePos size{std::max(1, map.width() * kLongestSide / longest),
                       std::max(1, map.height() * kLongestSide / longest)};
    const bool is_new = picture_.width != size.x || picture_.height != size.y;
    if (is_new) {
        picture_ = Grid<sf::Color>::filled(size.x, size.y);
        texture_.create(size.x, size.y);
        texture_.setSmooth(true);
    }
    for (std::int32_t left = is_new ? size.y : kRowsAFrame; left > 0; --left) {
        const std::int32_t y = next_row_ = (next_row_ + 1) % size.y;
        for (std::int32_t x = 0; x < size.x; ++x)
            picture_[{x, y}] = surveyed(game, {x * map.width() / size.x, y * map.height() / size.y}).opaque().colour();
    }
    texture_.update(&picture_.cells.front().r);
}

}  // namespace gabion::render
