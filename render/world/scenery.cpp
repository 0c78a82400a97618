#include "render/world/scenery.hpp"

#include "render/world/structures.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kVineSteps = 4;

/// It goes by the tiles, so that a large map costs no more than a small one.
template <class Visit>
void for_each_piece(const Stage& stage, TileRect area, Visit visit) {
    const auto visit_place = [&](Place place) {
        for (const Slot slot : kSlots) {
            const Structure* piece = stage.game.piece(place, slot);
            if (piece != nullptr && stage.relief.shows(*piece)) visit(*piece);
        }
    };
    for (const TilePos tile : area) {
        if (stage.game.caches.tiles.built[tile] != 0) visit_place(on_top(tile));
    }
    stage.game.caches.tiles.hollows.for_each_in(
        area, [&](TilePos tile, const Hollow& /*hollow*/) { visit_place(beneath(tile)); });
}

std::int32_t vine_step(const Game& game, TilePos tile) {
    return (game.world.land.vines[tile] * kVineSteps + kFullGrown - 1) / kFullGrown;
}

void add_vines(const Stage& stage, TilePos tile, Assembly& assembly) {
    const float growth = real(vine_step(stage.game, tile)) / kVineSteps;
    if (growth == 0 || stage.relief.is_cut_away(tile, stage.game.top(tile))) return;
    const Model& vines = stage.looks.named("vines");
    const Metres height = metres(stage.game.tuning().vine_height) * growth;
    const Vec3 foot(middle_of(tile), stage.relief.height_at(middle_of(tile)));
    const Transform place = placement(foot, scatter(tile.x, tile.y) * kTurn) *
                            scaling({Point(0.8F + 0.2F * growth), height / vines.size.z});
    add_model(assembly, vines, place,
              {.detail = stage.detail(), .tint = kPlain.lit(0.85F + 0.25F * scatter(tile.x, tile.y, 1)), .sway = 0.1F});
}

}  // namespace

void mesh_scenery(const Stage& stage, TileRect area, Scenery& scenery) {
    for_each_piece(stage, area, [&](const Structure& piece) {
        add_structure(stage.relief, stage.looks, piece, {.detail = stage.detail()}, scenery.solid, scenery.canopy);
    });
    for (const TilePos tile : area) add_vines(stage, tile, scenery.solid);
}

std::uint64_t scenery_stamp(const Stage& stage, TileRect area) {
    std::uint64_t stamp = mixed(stage.looks.generation(), static_cast<std::int64_t>(stage.detail()));
    for_each_piece(stage, area,
                   [&](const Structure& piece) { stamp = mixed(stamp, structure_stamp(stage.game, piece)); });
    for (const TilePos tile : area) stamp = mixed(stamp, vine_step(stage.game, tile));
    return stamp;
}

}  // namespace gabion::render
