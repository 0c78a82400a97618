#include "render/ground/grass.hpp"

#include "render/ground/colouring.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

/// Adds the tile's tufts from number `first` up to `end`, where `is_wanted` takes their roots.
template <class Wanted>
void add_tufts(const Relief& relief, TilePos tile, std::int32_t first, std::int32_t end, Wanted is_wanted,
               SolidMesh& mesh) {
    constexpr std::int32_t kBlades = 3;
    const Game& game = relief.game();
    const GroundColour colour = ground_colour(game, tile);
    // Bare ground would give a land mine away.
    const Structure* fitting = game.piece(on_top(tile), Slot::fitting);
    if (colour.cover < 0.7F || relief.is_cut_away(tile, game.top(tile)) || game.wading(on_top(tile)) != Wading::dry ||
        (fitting != nullptr && relief.knows(*fitting)))
        return;
    const Metres tallest = metres(game.tuning().grass_height) * growth_at(game, tile);
    for (std::int32_t tuft = first; tuft < end; ++tuft) {
        const auto luck = [&](std::int32_t salt) { return scatter(tile.x, tile.y, tuft * 16 + salt); };
        const Point place = corner_of(tile) + Point(0.1F) + Point(luck(0), luck(1)) * 0.8F;
        if (!is_wanted(place)) continue;
        const Vec3 root(place, relief.height_in(tile, place) - 0.02F);
        const Tint base = colour.sward.lit(0.86F).opaque();
        const Tint tip = blend(colour.sward, kDryGrass, 0.45F * luck(2)).lit(1.1F + 0.1F * luck(3)).opaque();
        for (std::int32_t blade = 0; blade < kBlades; ++blade) {
            const Radians heading = (luck(4) + real(blade) / kBlades) * kTurn;
            const Vec3 out(toward(heading), 0);
            const Vec3 across = Vec3(toward(heading + 1.1F), 0) * 0.045F;
            const Metres height = tallest * (1 - 0.2F * real(blade)) * (0.75F + 0.25F * luck(5));
            const auto add = [&](Vec3 at, Tint tint, float sway) {
                mesh.vertices.push_back({at, pack_normal(kUp, sway), tint.bytes(), {0, 0, UINT8_MAX, 0}});
            };
            const std::uint32_t start = mesh.next_index();
            add(root + out * 0.04F - across, base, 0);
            add(root + out * 0.04F + across, base, 0);
            add(root + out * (0.08F + height * 0.3F * luck(6 + blade)) + kUp * height, tip, height);
            mesh.close_polygon(start);
        }
    }
}

}  // namespace

void mesh_grass(const Relief& relief, TilePos patch, std::int32_t density, SolidMesh& mesh) {
    for (const TilePos tile : tiles_in_patch(patch).clipped(relief.game().world.bounds())) {
        // Grass comes in drifts, which is calmer to look at than an even stubble.
        const float thickness = growth_at(relief.game(), tile) * (0.25F + 1.3F * mottle(corner_of(tile) / 4.F, 8));
        const std::int32_t tufts = floored(real(density) * thickness + scatter(tile.x, tile.y, -1));
        add_tufts(relief, tile, 0, tufts, [](Point /*root*/) { return true; }, mesh);
    }
}

void mesh_grass_about(const Relief& relief, Point middle, SolidMesh& mesh) {
    constexpr std::int32_t kFirstExtra = 100;
    constexpr std::int32_t kExtra = 7;
    const auto is_near = [&](Point root) { return length_of(root - middle) < 1; };
    for (const TilePos tile : relief.game().near(relief.nearest_tile(middle), 1))
        add_tufts(relief, tile, kFirstExtra, kFirstExtra + kExtra, is_near, mesh);
}

}  // namespace gabion::render
