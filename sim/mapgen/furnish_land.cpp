#include "sim/game/edit.hpp"
#include "sim/game/sky.hpp"
#include "sim/mapgen/generate.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/plants.hpp"

namespace gabion::mapgen {
namespace {

void plant(Game& game, const MapPlan& layout, Ref<StructureDef> kind, TilePos tile) {
    if (!game.on_map(tile) || layout.kept_open[tile] != 0 || game.piece(on_top(tile), Slot::structure) != nullptr)
        return;
    place_structure(game, kind, kNobody, on_top(tile), game.top(tile));
}

void raise_ruin(Game& game, const MapDef& map, const MapPlan& layout, std::uint32_t number) {
    const auto roll = [&](std::uint32_t index) { return game.roll(number, Purpose::ruin, index); };
    const TilePos corner = game.world.land.grade.tile(roll(0).below(game.world.bounds().area()));
    const TileRect walls{corner, corner + TilePos{roll(1).between(4, 8), roll(2).between(4, 7)}};

    const TilePos doorway{walls.low.x + 2, walls.high.y};
    for (const TilePos tile : walls.clipped(game.world.bounds())) {
        if (walls.inner().contains(tile) || tile == doorway || layout.kept_open[tile] != 0) continue;
        const Roll fate = game.roll(tile, Purpose::ruin, 3);
        if (fate.under(Fixed::ratio(1, 4)))
            terrain::heap_debris(game, tile, game.rules[map.ruin].debris / 3);
        else
            plant(game, layout, map.ruin, tile);
    }
}

void plant_woods(Game& game, const MapDef& map, const MapPlan& layout) {
    const Relief glades = noise(game.caches.dice, Purpose::woods, 0, game.world.bounds().width(), 30, 3);
    const std::int32_t wooded_below = quantile(glades, map.woods_share);
    for (const TilePos tile : game.world.bounds()) {
        if (game.caches.tiles.fertility[tile] < kFullGrown / 3) continue;
        // A few strays stand in the open.
        const std::int32_t chance = game.roll(tile, Purpose::woods, 1).below(glades[tile] < wooded_below ? 100 : 7000);
        if (chance < 9)
            plant(game, layout, map.tree, tile);
        else if (chance < 20)
            plant(game, layout, map.thicket, tile);
    }
}

/// Gives a home a few trees just outside its clearing.
void plant_copse(Game& game, const MapDef& map, const MapPlan& layout, TilePos home) {
    for (const TilePos step : {TilePos{-13, -4}, {-12, -7}, {-14, -6}, {-12, 6}, {-9, 10}, {-11, 9}})
        plant(game, layout, map.tree, home + step);
}

void sow(Game& game) {
    Land& land = game.world.land;
    const Relief lushness = noise(game.caches.dice, Purpose::meadow, 0, land.grass.width, 22, 3);
    const Relief creepers = noise(game.caches.dice, Purpose::meadow, 1, land.grass.width, 12, 2);
    for (const TilePos tile : land.bounds()) {
        const Fixed lush = std::min(kOne, Fixed::ratio(lushness[tile], kNoisePeak) + kOne / 3);
        if (land.debris[tile] < game.tuning().grass_buried.value)
            land.grass[tile] = static_cast<std::uint8_t>(lush.of(game.caches.tiles.fertility[tile]));
        if (creepers[tile] > kNoisePeak * 2 / 3 && terrain::can_bear_vines(game, tile))
            set_vines(game, tile, kFullGrown);
    }
}

/// Sweeps until nothing moves, or nothing could be seen to.
void settle_fields(Game& game) {
    constexpr std::int32_t kMostSweeps = 400;
    constexpr std::int32_t kRoundings = 4;
    World& world = game.world;
    for (std::int32_t sweep = 0; sweep < kMostSweeps; sweep += kRoundings) {
        const std::vector<GridMm> before = world.land.debris.cells;
        for (std::int32_t turn = 0; turn < kRoundings; ++turn) {
            world.tick = game.tuning().debris_period * turn;
            terrain::settle_debris(game);
        }
        if (before == world.land.debris.cells) break;
    }
    world.tick = {};
    const Millimetres base = base_fog(world, game.rules);
    for (const TilePos tile : world.bounds()) terrain::thicken_fog(game, tile, base);
    for (std::int32_t sweep = 0; sweep < kMostSweeps && base > 0_mm; ++sweep) terrain::flow_fog(game);
}

}  // namespace

void furnish_land(Game& game, const MapDef& map, const MapPlan& layout) {
    const std::int32_t ruins =
        (game.world.bounds().area() * map.ruins_per_hectare + kTilesPerHectare - 1) / kTilesPerHectare;
    for (std::int32_t ruin = 0; ruin < ruins; ++ruin) raise_ruin(game, map, layout, ruin);
    plant_woods(game, map, layout);
    for (const TilePos home : layout.homes) plant_copse(game, map, layout, home);
    settle_fields(game);
    sow(game);
}

}  // namespace gabion::mapgen
