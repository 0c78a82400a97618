#include "render/world/ground.hpp"

#include <SFML/Graphics/Sprite.hpp>

namespace gabion::render {
namespace {

void bake(const Game& game, Ground::Baked& baked) {
    baked.stamp = ground_stamp(game, baked.patch);
    if (baked.texture.getSize().x == 0) baked.texture.create(kPatchPixels, kPatchPixels);
    baked.texture.update(&paint_ground(game, baked.patch).cells.front().r);
}

}  // namespace

std::vector<Ground::Baked*> Ground::cover(const Game& game, TileRect area, std::int32_t detail, Seconds budget) {
    const auto start = std::chrono::steady_clock::now();
    const std::int32_t side = kPatchPixels / detail;
    std::vector<Baked*> patches;
    for (const TilePos cell :
         TileRect{{area.low.x / side, area.low.y / side}, {area.high.x / side, area.high.y / side}}) {
        const GroundPatch patch{{cell.x * side, cell.y * side}, detail};
        const auto [entry, is_new] = baked_.try_emplace(patch);
        entry->second.patch = patch;
        entry->second.drawn = frame_;
        if (is_new) bake(game, entry->second);
        patches.push_back(&entry->second);
    }
    std::stable_sort(patches.begin(), patches.end(),
                     [](const Baked* a, const Baked* b) { return a->checked < b->checked; });
    for (Baked* baked : patches) {
        // Coarse patches take longest to bake and show change least.
        const std::int64_t rest = 64 / detail;
        if (frame_ < baked->checked + rest || std::chrono::steady_clock::now() - start > budget) break;
        baked->checked = frame_;
        if (baked->stamp != ground_stamp(game, baked->patch)) bake(game, *baked);
    }
    return patches;
}

void Ground::draw(sf::RenderTarget& target, const Game& game, const Camera& camera) {
    constexpr std::size_t kMostKept = 600;
    ++frame_;
    if (baked_.size() > kMostKept)
        std::erase_if(baked_, [&](const auto& entry) { return entry.second.drawn < frame_ - 1; });
    std::int32_t detail = 32;
    while (detail > 2 && camera.zoom() < real(detail) * 0.45F) detail /= 4;
    for (Baked* baked : cover(game, camera.tiles().clipped(game.world.bounds()), detail, Seconds(0.004F))) {
        // Filtering and blending are most of a frame's cost on software GL, so each is done only where it shows.
        baked->texture.setSmooth(camera.zoom() != real(detail));
        const std::int32_t last = kPatchPixels / detail - 1;
        const bool is_whole = game.on_map(baked->patch.origin + TilePos{last, last});
        sf::Sprite picture(baked->texture);
        picture.setPosition(corner_of(baked->patch.origin));
        picture.setScale(1 / real(detail), 1 / real(detail));
        target.draw(picture, is_whole ? sf::BlendNone : sf::BlendAlpha);
    }
}

}  // namespace gabion::render
