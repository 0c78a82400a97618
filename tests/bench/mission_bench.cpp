// What waiting triggers add to a battle's tick, and what the editor's brush costs on a large map.
#include <chrono>

#include <benchmark/benchmark.h>

#include "app/editor/session.hpp"
#include "app/files/games.hpp"
#include "app/files/scene_file.hpp"
#include "sim/simulation.hpp"

namespace gabion::bench {
namespace {

/// Each has an area of its own. They ask after people, time, counters, stock, structures and the ground, in turn.
std::string waiting_triggers(int count) {
    constexpr auto kConditions = std::to_array<std::string_view>(
        {"side = 1, at_least = 999, in = 'a{0}'", "after_s = 9{0}99", "counter = 'n', at_least = 1{0}",
         "stock = 'timber', at_least = 999, in = 'a{0}'", "structure = 'beacon', in = 'a{0}'",
         "dug_m = 4, at_least = 9, in = 'a{0}'", "water_m = 4, in = 'a{0}'",
         "seen = 2, by = 1, at_least = 999, in = 'a{0}'"});
    std::string text = "terrain = 'downs'\n";
    for (int each = 0; each < count; ++each) {
        const TilePos low{100 + each % 32 * 10, 100 + each / 32 * 10};
        text += fmt::format("[areas.a{}]\nfrom = [{}, {}]\nto = [{}, {}]\n", each, low.x, low.y, low.x + 7, low.y + 7);
        text += fmt::format("[[trigger]]\nwhen = {{ {} }}\nthen = {{ do = 'add', counter = 'n' }}\n",
                            fmt::format(fmt::runtime(kConditions[each % kConditions.size()]), each));
    }
    return text;
}

/// Two copies of one battle of 1,000 take their ticks in turn, and one has 1,000 triggers.
void waiting_triggers_in_battle(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const Game battle = files::open_game({.source = "battle", .soldiers = 1000}).value();
    std::array<Simulation, 2> games{Simulation(battle), Simulation(battle)};
    games[1].mutable_game().world.script = files::parse_scene(waiting_triggers(1000), "", battle.rules).value().script;
    std::array<std::chrono::duration<double, std::micro>, 2> spent{};
    for ([[maybe_unused]] const auto tick : state) {
        for (std::size_t which = 0; which < games.size(); ++which) {
            const auto start = Clock::now();
            games[which].step();
            games[which].take_events();
            spent[which] += Clock::now() - start;
        }
    }
    state.counters["plain_us"] = spent[0].count() / static_cast<double>(state.iterations());
    state.counters["added_pct"] = 100 * (spent[1] / spent[0] - 1);
}
BENCHMARK(waiting_triggers_in_battle)->Iterations(1200)->Unit(benchmark::kMicrosecond);

/// One dab of a brush of that radius on 512×512, with the preview's ground.
void brush_dab(benchmark::State& state) {
    const Game sandbox = files::open_game({.source = "sandbox", .size = 64}).value();
    const auto session = editor::Session::open(editor::flat_document(512), sandbox.rules).value();
    const auto radius = static_cast<std::int32_t>(state.range(0));
    std::array<editor::Stroke, 2> strokes{editor::Stroke({.kind = editor::BrushKind::raise, .radius = radius}),
                                          editor::Stroke({.kind = editor::BrushKind::lower, .radius = radius})};
    for (std::size_t dabs = 0; [[maybe_unused]] const auto dab : state) session->dab(strokes[dabs++ % 2], {256, 256});
    // Nothing is left to be recovered.
    std::ignore = session->save(GABION_BUILD "/brush_dab.toml");
}
BENCHMARK(brush_dab)->Arg(4)->Arg(editor::Brush::kWidest)->Iterations(100)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gabion::bench
