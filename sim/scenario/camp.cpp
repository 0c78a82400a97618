#include "sim/scenario/camp.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/scenario/tags.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::scenario {
namespace {

/// Turns offsets from a home, so that every camp on a mirrored map is the same to its owner.
struct Camp {
    Side side;
    TilePos home;
    TilePos flip;

    [[nodiscard]] TilePos at(TilePos offset) const { return home + TilePos{offset.x * flip.x, offset.y * flip.y}; }
};

/// Returns the middle of its stockpile, or a spot near its home if it has none.
TilePos pitch(Game& game, const Setup& setup, const Camp& camp) {
    std::optional<TileRect> store;
    for (const TilePos cell : setup.camp.bounds()) {
        const Patch& patch = setup.legend[setup.camp[cell]];
        const TilePos tile = camp.at(cell - TilePos{setup.camp.width / 2, setup.camp.height / 2});
        if (patch.stockpile) store = store.value_or(TileRect{tile, tile}).including(tile);
        if (patch.stockpile || !patch.structures.empty()) game.world.land.grass[tile] = 0;
        for (const Ref<StructureDef> kind : patch.structures) {
            const StructureDef& def = game.rules[kind];
            const auto base = terrain::base_for(game, def, on_top(tile));
            if (!base || game.piece(on_top(tile), def.slot) != nullptr) continue;
            const Id<Structure> id =
                place_structure(game, kind, Owner::of(camp.side), on_top(tile), *base, patch.facing).id;
            for (const Index<Tag> tag : patch.tags) give_tag(game.world, tag, id);
            if (!def.crop.empty())
                game.world.structures[id].sow(1_ticks + def.cycle * game.roll(cell, Purpose::salvage).fraction());
        }
    }
    if (!store) return camp.at({-3, 0});
    game.world.stores.add({{}, camp.side, store->low, store->high});
    return {(store->low.x + store->high.x) / 2, (store->low.y + store->high.y) / 2};
}

void scatter(Game& game, const Camp& camp, Goods goods) {
    constexpr std::int32_t kHeap = 3;
    const std::int32_t farthest = game.world.bounds().width() / (game.world.scenario.points.empty() ? 5 : 10) * 2;
    const Scenario& scenario = game.world.scenario;
    const Place way_in = scenario.points.empty() ? scenario.entries[0] : scenario.points.front().place;
    for (std::uint32_t heap = 0; goods.count > 0; ++heap, goods.count -= kHeap) {
        const Angle way{static_cast<Angle::Stored>(game.roll(heap, Purpose::salvage, goods.kind.value * 2U + 1).bits)};
        const std::int32_t far = game.roll(heap, Purpose::salvage, goods.kind.value * 2U + 2)
                                     .between(std::min(farthest / 2, 25), std::min(farthest, 50));
        const TilePos spot = game.world.bounds().clamp(camp.at({cos(way).of(far), sin(way).of(far)}));
        const auto is_open = [&](TilePos tile) { return game.caches.routes[0].connects(on_top(tile), way_in); };
        const Place place = nearest_place(game, on_top(spot), kChunkSide, is_open).value_or(on_top(spot));
        make_goods(game, place, {goods.kind, std::min(kHeap, goods.count)});
        if (const Pile* pile = pile_at(game, place, [&](const Pile& each) { return each.goods.kind == goods.kind; }))
            game.world.piles[pile->id].is_salvage = true;
    }
}

}  // namespace

World mirrored(const Game& game, const mapgen::MapPlan& layout) {
    World world = game.world;
    Land& land = world.land;
    world.structures = {};
    for (const TilePos tile : world.bounds()) {
        const TilePos source = layout.source_of(tile);
        const auto reflect = [&](auto&... grid) { ((grid[tile] = grid[source]), ...); };
        // Thirds do not fall on whole tiles. Their ground was reflected before its lanes were graded, and stays.
        if (layout.symmetry == mapgen::Symmetry::quarters) {
            land.voxels.set_column(tile, game.world.land.voxels.column(source));
            reflect(land.grade, land.marks, land.fog, land.vines);
        } else {
            land.vines[tile] = 0;
        }
        reflect(land.debris, land.grass);
        const Structure* piece = game.piece(on_top(source), Slot::structure);
        if (piece == nullptr || (layout.symmetry == mapgen::Symmetry::thirds && layout.kept_open[tile] != 0)) continue;
        Structure& copy = world.structures.add(*piece);
        copy.place = on_top(tile);
        if (layout.symmetry == mapgen::Symmetry::thirds) copy.base = game.top(tile);
    }
    return world;
}

void settle_colonies(Game& game, const Setup& setup) {
    const TilePos corner = game.world.bounds().high;
    const Fixed plenty = setup.plenty * (setup.difficulty ? game.rules[setup.difficulty].supplies : kOne);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Colony& colony = game.world.colony(side);
        if (!colony.present) continue;
        const Camp camp{
            side, colony.home, {colony.home.x * 3 > corner.x * 2 ? -1 : 1, colony.home.y * 3 > corner.y * 2 ? -1 : 1}};
        const TilePos store = pitch(game, setup, camp);
        for (const Goods& goods : setup.supplies.value_or(game.rules[setup.map].supplies))
            make_goods(game, on_top(store), {goods.kind, std::min(kLargestPile, plenty.of(goods.count))});
        game.refresh_routes();
        for (const Goods& goods : setup.scattered) scatter(game, camp, goods);
    }
}

}  // namespace gabion::scenario
