#include "sim/terrain/debris.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/sweeps.hpp"

namespace gabion::terrain {

void settle_debris(Game& game) {
    Grid<GridMm>& debris = game.world.land.debris;
    Tiles& tiles = game.caches.tiles;
    const GridMm repose = narrow(game.tuning().repose);
    // Each edge takes its turn at rounding up, so that the last millimetre can leave in any direction.
    const std::int32_t sweep = game.world.tick / game.tuning().debris_period;
    const auto rounding = [&](std::int32_t side) { return static_cast<GridMm>((sweep + side) % 4); };
    const auto row = [&](std::int32_t y) { return DebrisRow{debris.row(y), tiles.ground.row(y), tiles.dam.row(y)}; };
    std::array<Flows, 2> vertical{};
    Flows sideways{};
    Flows bands{};
    for (std::int32_t y = 0; y < debris.height; ++y) {
        Flows& south = vertical[y % 2];
        if (y + 1 < debris.height)
            Sweeps<>::debris_flows(row(y), row(y + 1), debris.width, repose, rounding(1), rounding(3), south.data());
        else
            south.fill(0);
        Sweeps<>::debris_flows(row(y), row(y).shifted(), debris.width - 1, repose, rounding(0), rounding(2),
                               &sideways[1]);
        if (!Sweeps<>::move_debris(vertical[1 - y % 2], south, sideways, debris.width, debris.row(y),
                                   tiles.ground.row(y), bands.data()))
            continue;
        for (std::int32_t x = 0; x < debris.width; ++x) {
            if (bands[x] != 0) debris_band_changed(game, {x, y});
        }
    }
}

void heap_debris(Game& game, TilePos tile, Millimetres depth) {
    while (depth > 0_mm) {
        const auto room = nearest_place(game, on_top(tile), kChunkSide,
                                        [&](TilePos each) { return game.world.land.debris[each] < kDeepestDebris; });
        if (!room) return;
        depth -= shift_debris(game, *room, depth);
    }
}

}  // namespace gabion::terrain
