// A settlement with every system on, beside one a tenth of its size on the same map.
#include <benchmark/benchmark.h>

#include "app/files/games.hpp"
#include "sim/ai/places.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/simulation.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::bench {
namespace {

/// Each settler gets a block of ground with three fields, a bed, a stockpile, goods to haul to it and a trench to dig.
/// Every tenth block has a kitchen, a desk and a fire.
void lay_out_block(Simulation& simulation, TilePos corner, int number) {
    Game& game = simulation.mutable_game();
    const auto put = [&](const char* id, TilePos step) {
        const Ref<StructureDef> kind = game.rules.structures.find(id);
        const Place place = on_top(corner + step);
        if (const auto base = terrain::base_for(game, game.rules[kind], place);
            base && game.caches.tiles.built[place] == 0)
            place_structure(game, kind, Owner::of(kFirstSide), place, *base);
    };
    for (int x = 0; x < 3; ++x) put("field", {x, 0});
    put("bed", {3, 0});
    if (number % 10 == 0) {
        put("kitchen", {0, 2});
        put("desk", {2, 2});
        put("campfire", {4, 2});
    }
    simulation.execute({{}, kFirstSide, 0, order::Stockpile{corner + TilePos{0, 1}, corner + TilePos{3, 1}}});
    simulation.execute({{}, kFirstSide, 0, order::Dig{corner + TilePos{0, 4}, corner + TilePos{2, 4}}});
    for (const char* item : {"timber", "crop", "ration"})
        make_goods(game, on_top(corner + TilePos{1, 3}), {game.rules.items.find(item), 20});
}

/// Over a whole day, so that it has work, meals, sleep and idleness.
void settlement_tick(benchmark::State& state) {
    const auto settlers = static_cast<int>(state.range(0));
    Simulation simulation(files::open_game({.source = "frontier", .terrain = "downs"}).value());
    Game& game = simulation.mutable_game();
    simulation.execute({{}, kFirstSide, 0, order::Temper{game.rules.temperaments.find("peaceful")}});
    const TilePos home = game.world.colony(kFirstSide).home;
    const auto side = static_cast<int>(isqrt(settlers)) + 1;
    const std::array one{Amount<UnitDef>{game.tuning().settler, 1}};
    for (int block = 0; block < settlers; ++block) {
        const TilePos corner = home + TilePos{(block % side - side / 2) * 6, (block / side - side / 2) * 6};
        lay_out_block(simulation, corner, block);
        game.refresh_routes();
        if (game.caches.headcount[kFirstSide.value] < settlers) ai::spawn_group(game, one, kFirstSide, on_top(corner));
    }
    for ([[maybe_unused]] const auto tick : state) {
        simulation.step();
        simulation.take_events();
    }
    state.counters["settlers"] = game.caches.headcount[kFirstSide.value];
    state.counters["piles"] = static_cast<double>(game.world.piles.size());
}

BENCHMARK(settlement_tick)->Arg(30)->Arg(300)->Iterations(9600)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gabion::bench
