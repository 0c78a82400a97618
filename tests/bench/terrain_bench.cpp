// Voxel storage, and the sweeps of the fields beside the cheapest sweep that there could be.
#include <benchmark/benchmark.h>

#include "app/files/games.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/crater.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/plants.hpp"

namespace gabion::bench {
namespace {

constexpr int kSide = 512;

Game large_map() { return files::open_game({.source = "sandbox", .size = kSide}).value(); }

void shell(Game& game, int craters) {
    for (int i = 0; i < craters; ++i) {
        const TilePos tile{game.roll(i, Purpose::aim).below(kSide), game.roll(i, Purpose::pass).below(kSide)};
        terrain::carve_crater(
            game, {game.rules.weapons.find("mortar"), game.on_surface(on_top(tile)), static_cast<std::uint32_t>(i)});
    }
}

void voxel_storage(benchmark::State& state) {
    for ([[maybe_unused]] const auto pass : state) {
        Game game = large_map();
        const Voxels& voxels = game.world.land.voxels;
        double ore = 0;
        for (const TilePos tile : game.world.bounds()) {
            const VoxelColumn column = voxels.column(tile);
            ore += static_cast<double>(std::count(column.begin(), column.end(), game.rules.materials.find("ore")));
        }
        state.counters["ore_pct"] = 100 * ore / (kSide * kSide * kDepth);
        state.counters["fresh_MiB"] = static_cast<double>(voxels.bytes()) / (1 << 20);
        shell(game, 2000);
        state.counters["cratered_MiB"] = static_cast<double>(voxels.bytes()) / (1 << 20);
    }
}
BENCHMARK(voxel_storage)->Iterations(1)->Unit(benchmark::kMillisecond);

void average_row(const GridMm* above, const GridMm* here, const GridMm* below, GridMm* __restrict out) {
    for (int x = 1; x < kSide - 1; ++x) {
        const auto sum = static_cast<std::uint16_t>(above[x] + below[x] + here[x - 1] + here[x] + here[x + 1]);
        out[x] = static_cast<GridMm>(sum / 5);
    }
}

void peer_five_point_average(benchmark::State& state) {
    auto from = Grid<GridMm>::filled(kSide, kSide, 900);
    auto to = from;
    for ([[maybe_unused]] const auto pass : state) {
        for (int y = 1; y < kSide - 1; ++y) average_row(from.row(y - 1), from.row(y), from.row(y + 1), to.row(y));
        std::swap(from, to);
        benchmark::ClobberMemory();
    }
}
BENCHMARK(peer_five_point_average)->Unit(benchmark::kMicrosecond);

/// Grass takes two passes to visit every tile.
void sweep(benchmark::State& state, void (*field)(Game&), int passes) {
    Game game = large_map();
    shell(game, 2000);
    for ([[maybe_unused]] const auto pass : state) {
        for (int i = 0; i < passes; ++i) {
            // The hard case, in which no chunk is at rest.
            game.caches.unrest.stir_debris(game.world.bounds());
            field(game);
            game.world.tick += game.tuning().grass_period;
        }
    }
}
BENCHMARK_CAPTURE(sweep, debris, terrain::settle_debris, 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(sweep, fog, terrain::flow_fog, 1)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(sweep, grass, terrain::grow_grass, 2)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gabion::bench
