// Routes on published grids beside libtcod's A*, and the cost of a dug tile and of a crowd's march.
#include <chrono>
#include <cmath>
#include <numbers>
#include <ranges>
#include <sstream>

#include <benchmark/benchmark.h>
#include <libtcod/libtcod.h>

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/routing.hpp"
#include "sim/game/edit.hpp"
#include "sim/simulation.hpp"

namespace gabion::bench {
namespace {

struct Journey {
    TilePos from;
    TilePos to;
    double optimum = 0;
};

Game open_grid(const files::Path& path) {
    std::string picture = files::read_file(path, SIZE_MAX).value();
    picture.erase(0, picture.find("map") + 3);
    std::replace(picture.begin(), picture.end(), '@', 'T');
    const Rules rules = files::read_rules(files::find_content({}).value()).value();
    return scenario::open_game(
               rules, files::parse_scene(fmt::format("map = '''{}'''\nlegend.T.structure = 'stone_wall'", picture),
                                         "grid", rules)
                          .value())
        .value();
}

/// The published journeys, which run from short to long.
std::vector<Journey> journeys_on(const files::Path& path) {
    std::istringstream cases(files::read_file(path.string() + ".scen", SIZE_MAX).value());
    std::string word;
    std::getline(cases, word);
    std::vector<Journey> all;
    for (Journey each;
         cases >> word >> word >> word >> word >> each.from.x >> each.from.y >> each.to.x >> each.to.y >> each.optimum;)
        all.push_back(each);
    return all;
}

std::vector<Journey> even_sample(const std::vector<Journey>& all) {
    constexpr std::size_t kSample = 100;
    std::vector<Journey> sample;
    sample.reserve(kSample);
    for (std::size_t i = 0; i < kSample; ++i) sample.push_back(all[(2 * i + 1) * all.size() / (2 * kSample)]);
    return sample;
}

std::vector<Place> route_of(const Game& game, path::RouteFinder& finder, const Journey& journey) {
    const path::Traveller walker = path::on_foot(game, game.rules.units.rows[0]);
    return finder.find(game, walker, on_top(journey.from), on_top(journey.to)).value();
}

double mean_excess_pct(const Game& game, const std::vector<Journey>& journeys) {
    path::RouteFinder finder;
    double excess = 0;
    for (const Journey& journey : journeys) {
        const std::vector<Place> route = route_of(game, finder, journey);
        double length = 0;
        for (std::size_t step = 1; step < route.size(); ++step)
            length += std::sqrt(tiles_squared(route[step - 1], route[step]));
        excess += length / journey.optimum - 1;
    }
    return 100 * excess / static_cast<double>(journeys.size());
}

double seconds_for(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Cold is the first pass, with a new finder and after the processor's caches were emptied. Warm is the second. Neither
/// has the preparation, which is the making of the route map.
void routes_beside_libtcod(benchmark::State& state) {
    const std::vector<files::Path> grids = files::files_in(GABION_SOURCE "/../shared/data/grids", ".map");
    if (grids.empty()) return state.SkipWithError("the published grids are not beside the project");
    for ([[maybe_unused]] const auto run : state) {
        double log_ratios = 0;
        double log_cold_ratios = 0;
        for (const files::Path& path : grids) {
            const Game game = open_grid(path);
            const std::vector<Journey> all = journeys_on(path);
            const std::vector<Journey> journeys = even_sample(all);
            TCOD_Map* map = TCOD_map_new(game.world.bounds().width(), game.world.bounds().height());
            for (const TilePos tile : game.world.bounds())
                TCOD_map_set_properties(map, tile.x, tile.y, true, game.standable(on_top(tile)));
            TCOD_Path* peer = TCOD_path_new_using_map(map, std::numbers::sqrt2_v<float>);
            path::RouteFinder finder;
            const auto find_all = [&] {
                for (const Journey& each : journeys) benchmark::DoNotOptimize(route_of(game, finder, each));
            };
            const double preparation = seconds_for([&] {
                benchmark::DoNotOptimize(RouteMap(game.world, game.rules, game.caches.tiles, Ref<GaitDef>::at(0)));
            });
            benchmark::DoNotOptimize(std::vector<char>(std::size_t{256} << 20U, 1));
            const double cold = seconds_for(find_all);
            const double ours = seconds_for(find_all);
            const double theirs = seconds_for([&] {
                for (const Journey& each : journeys)
                    TCOD_path_compute(peer, each.from.x, each.from.y, each.to.x, each.to.y);
            });
            TCOD_path_delete(peer);
            TCOD_map_delete(map);
            state.counters[path.stem().string() + "_times"] = theirs / ours;
            state.counters[path.stem().string() + "_longer_pct"] = mean_excess_pct(game, all);
            state.counters[path.stem().string() + "_cold_times"] = theirs / cold;
            state.counters[path.stem().string() + "_prepare_ms"] = preparation * 1000;
            log_cold_ratios += std::log(theirs / cold);
            log_ratios += std::log(theirs / ours);
        }
        state.counters["geometric_mean_cold"] = std::exp(log_cold_ratios / static_cast<double>(grids.size()));
        state.counters["geometric_mean"] = std::exp(log_ratios / static_cast<double>(grids.size()));
    }
}
BENCHMARK(routes_beside_libtcod)->Iterations(1)->Repetitions(1)->Unit(benchmark::kSecond);

/// The tile is dug and filled again, with the routes refreshed after each. A deep pit is cut off from the ground around
/// it, so the regions change both times.
void dig_a_tile(benchmark::State& state) {
    Game game = files::open_game({.source = "sandbox", .size = static_cast<int>(state.range(0))}).value();
    const TilePos tile = game.world.colony(kFirstSide).home + TilePos{5, 5};
    std::vector<Voxel> spoil(static_cast<std::size_t>(state.range(1)));
    for ([[maybe_unused]] const auto run : state) {
        for (Voxel& voxel : spoil) voxel = remove_voxel(game, tile, kDug);
        game.refresh_routes();
        for (const Voxel voxel : std::views::reverse(spoil)) {
            if (voxel) add_voxel(game, tile, voxel);
        }
        game.refresh_routes();
        game.pending.disturbed.clear();
    }
}
BENCHMARK(dig_a_tile)->ArgNames({"size", "voxels"})->ArgsProduct({{128, 1024}, {1, 16}})->Unit(benchmark::kMicrosecond);

/// Routes for a thousand soldiers to one place 200 m off: shared, or each found by itself.
void march_of_a_thousand(benchmark::State& state) {
    Game game = files::open_game({.source = "sandbox", .size = 512}).value();
    const TilePos home = game.world.colony(kFirstSide).home;
    const std::array<Amount<UnitDef>, 1> crowd{{{game.rules.units.find("rifleman"), 1000}}};
    const Squad squad = ai::spawn_group(game, crowd, kFirstSide, on_top(home - TilePos{100, 0}));
    const std::vector<Place> places =
        ai::places_near(game, game.world.units[squad[0]], on_top(home + TilePos{100, 0}), squad.size(), squad);
    path::RouteFinder finder;
    for ([[maybe_unused]] const auto run : state) {
        for (std::size_t i = 0; i < squad.size(); ++i) {
            Unit& unit = game.world.units[squad[i]];
            unit.walk = {Pace::awaiting_route, on_top(places[i]), {}};
            if (state.range(0) == 0)
                benchmark::DoNotOptimize(
                    finder.find(game, path::on_foot(game, game.rules[unit.kind]), unit.place(), on_top(places[i])));
        }
        while (state.range(0) != 0) {
            std::vector<std::uint32_t> waiting;
            for (const Unit& unit : game.world.units) {
                if (unit.walk.pace == Pace::awaiting_route) waiting.push_back(unit.id.index);
            }
            if (waiting.empty()) break;
            ai::plan_routes(game, std::move(waiting), {&finder, 1}, Executor::serial());
        }
    }
}
BENCHMARK(march_of_a_thousand)->ArgName("shared")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gabion::bench
