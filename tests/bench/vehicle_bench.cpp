// Twenty vehicles in a fight, beside four hundred soldiers in one, each for its first 25 seconds.
#include <benchmark/benchmark.h>

#include "app/files/games.hpp"
#include "sim/simulation.hpp"

namespace gabion::bench {
namespace {

void fight_tick(benchmark::State& state, const files::Opening& opening) {
    Simulation simulation(files::open_game(opening).value());
    std::int64_t shots = 0;
    for ([[maybe_unused]] const auto tick : state) {
        simulation.step();
        for (const Event& event : simulation.take_events())
            shots += std::holds_alternative<event::ShotFired>(event) ? 1 : 0;
    }
    state.counters["shots"] = static_cast<double>(shots);
}

void twenty_vehicles_tick(benchmark::State& state) {
    fight_tick(state, {.source = GABION_SOURCE "/tests/scenes/armour.toml"});
}
BENCHMARK(twenty_vehicles_tick)->Iterations(500)->Unit(benchmark::kMicrosecond);

void four_hundred_soldiers_tick(benchmark::State& state) {
    fight_tick(state, {.source = "battle", .size = 64, .soldiers = 400});
}
BENCHMARK(four_hundred_soldiers_tick)->Iterations(500)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gabion::bench
