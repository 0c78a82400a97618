#include "sim/terrain/debris.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/edge_sweep.hpp"

namespace gabion::terrain {

void settle_debris(Game& game) {
    Grid<GridMm>& debris = game.world.land.debris;
    Tiles& tiles = game.caches.tiles;
    const GridMm repose = narrow(game.tuning().repose);
    // Each edge takes its turn at rounding up, so that the last millimetre can leave in any direction.
    const std::int32_t sweep = game.world.tick / game.tuning().debris_period;
    const auto rounding = [&](std::int32_t side) { return static_cast<GridMm>((sweep + side) % 4); };
    const auto row = [&](TilePos first) { return DebrisRow{&debris[first], &tiles.ground[first], &tiles.dam[first]}; };
    const auto flows = [&](TilePos from, TilePos to, std::int32_t count, GridMm* out) {
        const std::int32_t side = to.y - from.y;
        Sweeps<>::debris_flows(row(from), row(to), count, repose, rounding(side), rounding(side + 2), out);
    };
    Flows bands{};
    const auto move = [&](TilePos first, std::int32_t count, const GridMm* north, const GridMm* south,
                          const GridMm* sideways) {
        if (!Sweeps<>::move_debris(north, south, sideways, count, &debris[first], &tiles.ground[first], bands.data()))
            return;
        for (std::int32_t x = 0; x < count; ++x) {
            if (bands[x] != 0) debris_band_changed(game, first + TilePos{x, 0});
        }
    };

    Unrest& unrest = game.caches.unrest;
    std::rotate(unrest.debris.begin(), unrest.debris.end() - 1, unrest.debris.end());
    ChunkSet& restless = unrest.debris.front();
    for (const ChunkSet& later : std::span(unrest.debris).subspan(1)) restless.add_all(later);
    if (restless.empty()) return;
    restless = sweep_edges(restless, game.world.bounds(), flows, move);
    unrest.flowing.add_all(restless);
    game.caches.hashes.mark_all(restless);
}

void heap_debris(Game& game, TilePos tile, Millimetres depth) {
    while (depth > 0_mm) {
        const auto room = nearest_place(game, on_top(tile), kChunkSide,
                                        [&](TilePos each) { return game.world.land.debris[each] < kDeepestDebris; });
        if (!room) return account_earth(game, -depth);
        depth -= shift_debris(game, *room, depth);
    }
}

}  // namespace gabion::terrain
