#include "sim/terrain/fog.hpp"

#include "sim/game/nearby.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/sweeps.hpp"

namespace gabion::terrain {

void flow_fog(Game& game) {
    World& world = game.world;
    std::erase_if(world.smoke, [&](const SmokeSource& source) { return source.until <= world.tick; });
    for (const SmokeSource& source : world.smoke) {
        raise_cloud(game, source.tile, game.rules[source.weapon].blast_radius, game.rules[source.weapon].smoke);
    }

    Grid<GridMm>& fog = world.land.fog;
    const Tiles& tiles = game.caches.tiles;
    const GridMm base = narrow(base_fog(world, game.rules));
    const auto decay = static_cast<std::int16_t>(std::max<std::int64_t>(game.tuning().fog_decay.value, 1));
    const auto row = [&](std::int32_t y) { return FogRow{fog.row(y), tiles.ground.row(y), tiles.airy.row(y)}; };
    std::array<Flows, 2> vertical{};
    Flows sideways{};
    for (std::int32_t y = 0; y < fog.height; ++y) {
        Flows& south = vertical[y % 2];
        if (y + 1 < fog.height)
            Sweeps<>::fog_flows(row(y), row(y + 1), fog.width, south.data());
        else
            south.fill(0);
        Sweeps<>::fog_flows(row(y), row(y).shifted(), fog.width - 1, &sideways[1]);
        Sweeps<>::move_fog(vertical[1 - y % 2], south, sideways, fog.width, base, decay, tiles.airy.row(y), fog.row(y));
    }
}

void thicken_fog(Game& game, TilePos tile, Millimetres depth) {
    GridMm& fog = game.world.land.fog[tile];
    fog = static_cast<GridMm>(std::min<std::int32_t>(fog + depth.value, kDeepestFog) & game.caches.tiles.airy[tile]);
}

void raise_cloud(Game& game, TilePos centre, Millimetres radius, Millimetres depth) {
    const auto can_pass = [&](Place /*from*/, Place to) {
        return !to.is_under() && game.caches.tiles.airy[to] != 0 && within(centre, to, radius);
    };
    for (const TilePos tile : flood(game, on_top(centre), radius / kTileSide, SIZE_MAX, can_pass)) {
        const Millimetres wanted = depth - depth * share(distance(centre, tile), std::max(radius, kTileSide)) / 2;
        thicken_fog(game, tile, std::max(0_mm, wanted - Millimetres{game.world.land.fog[tile]}));
    }
}

}  // namespace gabion::terrain
