// Lines of 40 tiles over rolling ground, clear and blocked, beside libtcod's flat line walk.
#include <benchmark/benchmark.h>
#include <libtcod/bresenham.h>
#include <libtcod/fov.h>

#include "app/files/games.hpp"
#include "sim/sight/line_of_fire.hpp"

namespace gabion::bench {
namespace {

using Ends = std::pair<sight::TraceEnd, sight::TraceEnd>;

const Game& country() {
    static const Game kGame = files::open_game({.source = "sandbox", .size = 256}).value();
    return kGame;
}

/// Between standing men, in every direction.
std::vector<Ends> draw_lines(bool clear) {
    const Game& game = country();
    std::vector<Ends> lines;
    for (std::uint32_t i = 0; lines.size() < 1000; ++i) {
        const auto roll = [&](std::uint32_t index, int least, int most) {
            return game.roll(i, Purpose::aim, index).between(least, most);
        };
        const TilePos from{roll(0, 41, 214), roll(1, 41, 214)};
        const TilePos way{roll(2, 0, 1) * 80 - 40, roll(3, -40, 40)};
        const Ends ends{
            sight::trace_end_of(game, on_top(from), Stance::standing),
            sight::trace_end_of(game, on_top(from + (i % 2 == 0 ? way : TilePos{way.y, way.x})), Stance::standing)};
        if (sight::look(game, ends.first, ends.second).clear == clear) lines.push_back(ends);
    }
    return lines;
}

void line_look(benchmark::State& state) {
    const std::vector<Ends> lines = draw_lines(state.range(0) != 0);
    const Game& game = country();
    while (state.KeepRunningBatch(std::ssize(lines))) {
        for (const auto& [from, to] : lines) benchmark::DoNotOptimize(sight::look(game, from, to));
    }
}
BENCHMARK(line_look)->ArgName("clear")->Arg(1)->Arg(0);

/// Both the sight line and the body line, as a shot takes.
void line_trace(benchmark::State& state) {
    const std::vector<Ends> lines = draw_lines(state.range(0) != 0);
    const Game& game = country();
    while (state.KeepRunningBatch(std::ssize(lines))) {
        for (const auto& [from, to] : lines) benchmark::DoNotOptimize(sight::trace(game, from, to));
    }
}
BENCHMARK(line_trace)->ArgName("clear")->Arg(1)->Arg(0);

/// It knows nothing of heights, so it is told the tile that blocks each line.
void line_libtcod(benchmark::State& state) {
    const std::vector<Ends> lines = draw_lines(state.range(0) != 0);
    std::vector<int> steps;
    steps.reserve(lines.size());
    for (const auto& [from, to] : lines) {
        const sight::Sight sight = sight::look(country(), from, to);
        steps.push_back(steps_between(from.tile, sight.clear ? to.tile : sight.blocker));
    }
    TCOD_Map* map = TCOD_map_new(256, 256);
    TCOD_map_clear(map, true, true);
    while (state.KeepRunningBatch(std::ssize(lines))) {
        for (std::size_t line = 0; const auto& [from, to] : lines) {
            TCOD_bresenham_data_t walk;
            TCOD_line_init_mt(from.tile.x, from.tile.y, to.tile.x, to.tile.y, &walk);
            bool clear = true;
            int left = steps[line++];
            for (TilePos tile; clear && left-- > 0 && !TCOD_line_step_mt(&tile.x, &tile.y, &walk);)
                clear = TCOD_map_is_transparent(map, tile.x, tile.y);
            benchmark::DoNotOptimize(clear);
        }
    }
    TCOD_map_delete(map);
}
BENCHMARK(line_libtcod)->ArgName("clear")->Arg(1)->Arg(0);

}  // namespace
}  // namespace gabion::bench
