// A large colony at work, beside one a tenth of its size on the same map.
#include <benchmark/benchmark.h>

#include "app/files/games.hpp"
#include "sim/ai/places.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/simulation.hpp"

namespace gabion::bench {
namespace {

/// Rings the home with a wall at that distance.
void wall_in(Game& game, TilePos home, int distance) {
    for_each_on_ring(home, distance, [&](TilePos tile) {
        if (const Structure* piece = game.piece(on_top(tile), Slot::structure)) remove_structure(game, piece->id);
        place_structure(game, game.rules.structures.find("ruin"), kNobody, on_top(tile), game.top(tile));
    });
    game.refresh_routes();
}

/// Ten jobs for each colonist, half digging and half building, over their first 30 seconds. With `stuck`, most are
/// beyond a wall, and there is nothing to build with.
void colony_tick(benchmark::State& state) {
    const auto colonists = static_cast<int>(state.range(0));
    Simulation simulation(files::open_game({.source = "sandbox", .size = 256}).value());
    Game& game = simulation.mutable_game();
    const TilePos home = game.world.colony(kFirstSide).home;
    const std::array<Amount<UnitDef>, 1> hands{
        {{game.rules.units.find("colonist"), colonists - static_cast<int>(game.world.units.size())}}};
    ai::spawn_group(game, hands, kFirstSide, on_top(home));
    const auto reach = static_cast<int>(isqrt(std::int64_t{colonists} * 20));
    const bool is_stuck = state.range(1) != 0;
    if (is_stuck) {
        wall_in(game, home, reach / 2);
        for (const Pile& pile : game.world.piles) take_goods(game, pile.id, kLargestPile);
    }
    const Ref<StructureDef> building = game.rules.structures.find(is_stuck ? "stone_wall" : "gabion");
    for (std::uint32_t i = 0; game.world.plans.size() < std::size_t{10} * colonists; ++i) {
        const TilePos tile = home + TilePos{game.roll(i, Purpose::aim).between(-reach, reach),
                                            game.roll(i, Purpose::pass).between(-reach, reach)};
        if (i % 2 == 0)
            simulation.execute({{}, kFirstSide, 0, order::Dig{tile, tile}});
        else
            simulation.execute({{}, kFirstSide, 0, order::Build{building, tile, tile}});
        if (i % 20 == 0 && !is_stuck) make_goods(game, on_top(tile), {game.rules.items.find("earth"), 30});
    }
    for ([[maybe_unused]] const auto tick : state) {
        simulation.step();
        simulation.take_events();
    }
    state.counters["jobs_left"] = static_cast<double>(game.world.plans.size());
}
enum class Ordered : std::uint8_t { nothing, small_pit, whole_map, unreachable, unsupplied };

/// Sixty colonists on 128×128 for their first minute. The last two have 4,096 plans that can only wait.
void ordered_tick(benchmark::State& state, Ordered ordered) {
    Simulation simulation(files::open_game({.source = GABION_SOURCE "/tests/scenes/sense/great-dig.toml"}).value());
    Game& game = simulation.mutable_game();
    const auto give = [&](const Command& command) { simulation.execute({{}, kFirstSide, 0, command}); };
    if (ordered != Ordered::whole_map) game.world.scenario.orders.clear();
    if (ordered == Ordered::small_pit) give(order::Dig{{56, 56}, {71, 71}});
    if (ordered == Ordered::unsupplied) {
        for (const Pile& pile : game.world.piles) take_goods(game, pile.id, kLargestPile);
        give(order::Build{game.rules.structures.find("stone_wall"), {0, 0}, {63, 63}});
    }
    if (ordered == Ordered::unreachable) {
        for (const Place place : PlacesIn({{40, 0}, {40, 127}})) {
            if (game.piece(place, Slot::structure) != nullptr)
                remove_structure(game, game.piece(place, Slot::structure)->id);
            place_structure(game, game.rules.structures.find("ruin"), kNobody, place, game.top(place));
        }
        game.refresh_routes();
        give(order::Dig{{0, 0}, {31, 127}});
    }
    for ([[maybe_unused]] const auto tick : state) {
        simulation.step();
        simulation.take_events();
    }
    state.counters["plans"] = static_cast<double>(game.world.plans.size());
}

BENCHMARK_CAPTURE(ordered_tick, nothing, Ordered::nothing)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(ordered_tick, small_pit, Ordered::small_pit)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(ordered_tick, whole_map, Ordered::whole_map)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(ordered_tick, unreachable, Ordered::unreachable)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(ordered_tick, unsupplied, Ordered::unsupplied)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK(colony_tick)
    ->ArgNames({"colonists", "stuck"})
    ->ArgsProduct({{50, 500}, {0, 1}})
    ->Iterations(600)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gabion::bench
