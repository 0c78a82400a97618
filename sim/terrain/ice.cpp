#include "sim/terrain/ice.hpp"

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::terrain {

void freeze_waters(Game& game) {
    const Voxel ice = game.tuning().ice;
    if (!ice || !game.world.land.water.is_used()) return;
    for (const Place place : PlacesIn(game.world.bounds())) {
        const Millimetres depth{game.world.land.water[place]};
        // Ice would bury what is built there, so that water stays open.
        if (depth == 0_mm || game.caches.tiles.built[place] > 0) continue;
        const Level first = game.level(place);
        const Level last = std::min(kDepth, first + nearest_level(depth));
        shift_water(game, place, -depth);
        if (last == first) continue;
        VoxelColumn column = game.world.land.voxels.column(place);
        std::fill(column.begin() + first, column.begin() + last, ice);
        game.world.land.grass[place] = 0;
        replace_column(game, place, column);
        account_earth(game, height_of(last - first));
    }
    update_wading(game, game.world.bounds());
}

void thaw_waters(Game& game) {
    const Voxel ice = game.tuning().ice;
    if (!ice) return;
    for (const TilePos tile : game.world.bounds()) {
        VoxelColumn column = game.world.land.voxels.column(tile);
        // Ice that roofs a gallery, or is the lowest voxel, stays: the column must keep its floor and its ceiling.
        const Level lowest = game.is_underground(beneath(tile)) ? game.ceiling(beneath(tile)) / kVoxelHeight + 1 : 1;
        auto* const kept_end = std::remove(column.begin() + std::min(lowest, kDepth), column.end(), ice);
        const Millimetres melted = height_of(static_cast<Level>(column.end() - kept_end));
        if (melted == 0_mm) continue;
        std::fill(kept_end, column.end(), Voxel{});
        replace_column(game, tile, column);
        account_earth(game, -melted);
        shift_water(game, on_top(tile), melted);
    }
    if (game.world.land.water.is_used()) update_wading(game, game.world.bounds());
}

void move_flood_toward(Game& game, Millimetres height) {
    Land& land = game.world.land;
    Millimetres& flood = game.world.settlement.flood;
    const Millimetres step = std::clamp(height - flood, -game.tuning().flood_rise, game.tuning().flood_rise);
    if (land.water_table == 0_mm || step == 0_mm || land.water_table + step > Millimetres{kDeepestWater}) return;
    const Millimetres before = land.water_table;
    flood += step;
    land.water_table += step;
    for (Spring& spring : land.springs) {
        if (spring.level == before) spring.level = land.water_table;
    }
    // Only the river and the ponds move with the table. What they spill over their banks finds its own way.
    const Millimetres usual = land.water_table - flood;
    for (const Place place : PlacesIn(land.bounds())) {
        const Millimetres depth{land.water[place]};
        if (depth == 0_mm || height_of(land.grade[place]) >= usual) continue;
        const Millimetres wanted = land.water_table - bed_of(game, place) - depth;
        shift_water(game, place, step > 0_mm ? std::max(0_mm, wanted) : std::min(0_mm, wanted));
    }
    game.caches.unrest.seeping.add_all(ChunkSet(land.bounds()));
    game.caches.unrest.stir_water(land.bounds());
}

}  // namespace gabion::terrain
