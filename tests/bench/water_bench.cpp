// Water on a large map, moving everywhere and at rest, and the memory that galleries take. Their peer is
// `peer_five_point_average`.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include "app/files/games.hpp"
#include "sim/game/edit.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::bench {
namespace {

Game water_map() { return files::open_game({.source = "sandbox", .size = 512}).value(); }

/// Half a metre on every tile of the hills, which takes minutes to run down.
Game flooded_map() {
    Game game = water_map();
    for (const Place place : PlacesIn(game.world.bounds())) shift_water(game, place, 500_mm);
    return game;
}

void sweep_moving_water(benchmark::State& state) {
    Game game = flooded_map();
    for ([[maybe_unused]] const auto pass : state) terrain::flow_water(game);
    state.counters["moving_pct"] = 0;
    for (const TileRect run : game.caches.unrest.flowing.runs())
        state.counters["moving_pct"] += 100.0 * run.area() / game.world.bounds().area();
}
BENCHMARK(sweep_moving_water)->Iterations(200)->Unit(benchmark::kMicrosecond);

/// The same with all else that water costs a tick: soaking, mud, the levelling of pools, and their bands.
void tick_of_moving_water(benchmark::State& state) {
    Game game = flooded_map();
    for ([[maybe_unused]] const auto tick : state) {
        terrain::advance_water(game);
        game.world.tick += 1_ticks;
    }
}
BENCHMARK(tick_of_moving_water)->Iterations(200)->Unit(benchmark::kMicrosecond);

/// A lake over the whole map.
void tick_of_still_water(benchmark::State& state) {
    Game game = water_map();
    game.world.land.water_table = 15'000_mm;
    for (const Place place : PlacesIn(game.world.bounds()))
        shift_water(game, place, std::max(0_mm, game.world.land.water_table - game.ground(place)));
    const auto step = [&] {
        terrain::advance_water(game);
        game.world.tick += 1_ticks;
    };
    while (game.world.tick < kSecond * 120) step();
    for ([[maybe_unused]] const auto tick : state) step();
}
BENCHMARK(tick_of_still_water)->Iterations(400)->Unit(benchmark::kMicrosecond);

/// Ten galleries of 200 m. The figure is the growth of the heap, so it takes in every cache.
void gallery_storage(benchmark::State& state) {
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    for ([[maybe_unused]] const auto pass : state) {
        Game game = water_map();
        const double before = heap();
        for (const TilePos step : TileRect{{0, 0}, {199, 9}}) {
            for (Level level = 4; level < 4 + kGalleryLevels; ++level)
                hollow_out(game, TilePos{100 + step.x, 100 + step.y * 21}, level, kFirstSide);
        }
        game.refresh_routes();
        game.pending = {};
        state.counters["metres"] = static_cast<double>(game.world.land.galleries.entries.size());
        state.counters["added_MiB"] = (heap() - before) / (1 << 20);
    }
}
BENCHMARK(gallery_storage)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gabion::bench
