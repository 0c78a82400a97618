// Debris, fog, grass, vines and fire. Most claims are shown by a pair of scenes that differ in one thing.
#include <numeric>

#include "sim/game/edit.hpp"
#include "sim/terrain/debris.hpp"
#include "sim/terrain/fog.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/sweeps.hpp"

namespace gabion::test {
namespace {

/// How far along row `y` a man standing at its start can see somebody.
int spotting_range(Scene& scene, Stance stance, int y = 0) {
    const Game& game = scene.game();
    const auto watcher = sight::trace_end_of(game, on_top(TilePos{0, y}), Stance::standing);
    int x = 1;
    while (game.on_map({x, y}) && sight::look(game, watcher, sight::trace_end_of(game, on_top(TilePos{x, y}), stance))
                                      .within(game.rules.units.rows[0].sight))
        ++x;
    return x - 1;
}

int count_scorched(Scene& scene, TileRect area) {
    int count = 0;
    for (const TilePos tile : area) count += (scene.world().land.marks[tile] & kScorched) != 0 ? 1 : 0;
    return count;
}

TEST_CASE("rising fog fills a trench first and then halves spotting range") {
    const std::string picture =
        rows(6, std::string(60, '.')) + rows(1, std::string(60, 't')) + rows(6, std::string(60, '.'));
    Scene clear(picture);
    Scene foggy(picture, {.keys = R"(weather = "foggy")"});
    const auto& fog = foggy.world().land.fog;
    REQUIRE(foggy.run_until(120, [&] { return fog[{30, 6}] > 1000; }));
    CHECK(fog[{30, 0}] < 400);
    foggy.run(240);
    CHECK(spotting_range(clear, Stance::standing) == 44);
    CHECK(spotting_range(foggy, Stance::standing) == 22);
}

TEST_CASE("debris and water are conserved where the map's last chunk is one tile wide") {
    for (const int width : {1, kChunkSide + 1}) {
        Scene scene(rows(3, std::string(width, 'w')), {.legend = "w = { material = 'rock', water_m = 0.5 }"});
        account_earth(scene.game(), 1500_mm);
        terrain::heap_debris(scene.game(), {width - 1, 2}, 1500_mm);
        scene.run(10);
        CHECK(scene.world().land.debris[{width - 1, 1}] > 0);
        CHECK(scene.audit() == "");
    }
}

TEST_CASE("a tower sees over fog") {
    const std::string legend = "T = { structure = [\"pillar\", \"raised_floor\"] }\nf = { fog_m = 1.8 }";
    Scene low("f" + std::string(50, 'f'), {.legend = legend});
    Scene high("T" + std::string(50, 'f'), {.legend = legend});
    CHECK(spotting_range(high, Stance::standing) > spotting_range(low, Stance::standing) * 3 / 2);
}

TEST_CASE("a crawler gets twice as close in grass") {
    Scene bare(std::string(60, '.'));
    Scene meadow(std::string(60, 'g'));
    CHECK(spotting_range(meadow, Stance::prone) * 2 <= spotting_range(bare, Stance::prone));
    CHECK(spotting_range(meadow, Stance::standing) == spotting_range(bare, Stance::standing));
}

TEST_CASE("a shelled wall's debris fills the trench beside it") {
    const auto fill_beside = [](char wall) {
        Scene scene(rows(7, fmt::format("....t{}.........", wall)));
        for (int shell = 0; shell < 8; ++shell) {
            scene.order(order::Bombard{scene.row<WeaponDef>("grenade"), {6, 3}});
            scene.run(5);
        }
        CHECK(scene.game().piece({5, 3}, Slot::structure) == nullptr);
        return Millimetres{scene.world().land.debris[{4, 3}]};
    };
    CHECK(fill_beside('#') > fill_beside('.') + 400_mm);
}

TEST_CASE("a trench stops a grass fire") {
    const auto burnt_beyond = [](char gap) {
        Scene scene(rows(12, fmt::format("gggggggg{}gggggggg", gap)),
                    {.keys = "weather = \"breezy\"\nwind_from = \"west\""});
        for (int y = 4; y < 8; ++y) scene.order(order::Ignite{{2, y}});
        scene.run(150);
        CHECK(count_scorched(scene, {{3, 0}, {7, 11}}) > 30);
        const auto& fire = scene.world().land.fire.cells;
        CHECK(*std::max_element(fire.begin(), fire.end()) == 0);
        return count_scorched(scene, {{9, 0}, {16, 11}});
    };
    CHECK(burnt_beyond('g') > 50);
    CHECK(burnt_beyond('t') == 0);
}

TEST_CASE("fire runs with the wind and smokes and burns timber") {
    Scene scene(rows(15, std::string(30, 'g') + "|gg"), {.keys = "weather = \"breezy\"\nwind_from = \"west\""});
    for (int y = 5; y < 10; ++y) scene.order(order::Ignite{{15, y}});
    scene.run(20);
    CHECK(count_scorched(scene, {{16, 0}, {29, 14}}) > 3 * count_scorched(scene, {{0, 0}, {14, 14}}));
    CHECK(scene.world().land.fog[{18, 7}] > 300);
    scene.run(120);
    CHECK(scene.count_structures("plank_wall") < 8);
}

TEST_CASE("sliding debris keeps its mass and comes to rest") {
    for_all(12, [] {
        Scene scene(rows(5, "..t..^^...p.....#...") + rows(13, "....t.......^^^....."));
        for (int heap = 0; heap < 12; ++heap) {
            const Millimetres depth{pick(1, 12'000)};
            account_earth(scene.game(), depth);
            terrain::heap_debris(scene.game(), {pick(0, 19), pick(0, 17)}, depth);
        }
        const std::int64_t mass = scene.debris_mass();
        scene.run(400);
        const Grid<GridMm> rested = scene.world().land.debris;
        scene.run(5);
        RC_ASSERT(scene.debris_mass() == mass);
        RC_ASSERT(*std::min_element(rested.cells.begin(), rested.cells.end()) >= 0);
        RC_ASSERT(scene.world().land.debris == rested);
        RC_ASSERT(scene.game().audit().empty());
    });
}

TEST_CASE("all smoke clears in the end") {
    for_all(8, [] {
        Scene scene(rows(4, "..t..^^..#.#..p.") + rows(4, "..ttt....###...."));
        for (int puff = 0; puff < 20; ++puff)
            terrain::thicken_fog(scene.game(), {pick(0, 15), pick(0, 7)}, {pick(1, 8000)});
        scene.run(400);
        RC_ASSERT(scene.world().land.fog == Grid<GridMm>::filled(16, 8));
    });
}

TEST_CASE("a heap and a cloud spread the same on a chunk border as within a chunk") {
    const auto spread_from = [](TilePos centre) {
        Scene scene(rows(64, std::string(64, '.')));
        terrain::heap_debris(scene.game(), centre, 7000_mm);
        terrain::thicken_fog(scene.game(), centre, 8000_mm);
        scene.run(3);
        std::vector<int> depths;
        for (const TilePos tile : TileRect::around(centre, 6))
            depths.insert(depths.end(), {scene.world().land.debris[tile], scene.world().land.fog[tile]});
        return depths;
    };
    CHECK(spread_from({32, 32}) == spread_from({24, 24}));
}

TEST_CASE("the fields come out the same with and without vector instructions") {
    for (int count = 1; count < kLargestMap; count += 37)
        CHECK(sweep_scalar(count, count) == sweep_vector(count, count));
}

TEST_CASE("grass spreads over soil and not over rock or debris") {
    Scene scene(rows(5, "rrr.gg.ddd"), {.legend = "r = { material = \"rock\" }\nd = { debris_m = 0.3, grass = 100 }"});
    scene.run(240);
    const auto& grass = scene.world().land.grass;
    CHECK(grass[{3, 2}] > 50);
    CHECK(grass[{2, 2}] == 0);
    CHECK(grass[{8, 2}] == 0);
}

TEST_CASE("a slope that faces the light grows more than one in shade") {
    Scene scene(
        rows(3, "..12344321.."),
        {.legend = "1 = { height_m = 0.5 }\n2 = { height_m = 1 }\n3 = { height_m = 1.5 }\n4 = { height_m = 2 }"});
    const auto& fertility = scene.game().caches.tiles.fertility;
    CHECK(fertility[{0, 1}] > fertility[{3, 1}]);
    CHECK(fertility[{3, 1}] > fertility[{8, 1}]);
}

TEST_CASE("feet wear a path in grass") {
    Scene scene(rows(3, "gggggggggg"));
    const auto walker = scene.post({0, 1});
    for (int trip = 1; trip <= 12; ++trip) scene.order(order::Move{{walker}, {trip % 2 * 9, 1}, false, true});
    scene.run(50);
    CHECK(scene.world().land.grass[{5, 1}] < 65);
    CHECK(scene.world().land.grass[{5, 0}] == 100);
}

TEST_CASE("vines creep along a wall and can be cut and fall with it") {
    Scene scene(rows(2, "........") + ".v#####.\n" + rows(2, "........"),
                {.legend = R"(v = { structure = "stone_wall", vines = 100 })"});
    const auto& vines = scene.world().land.vines;
    const auto total = [&] { return std::accumulate(vines.cells.begin(), vines.cells.end(), 0); };
    REQUIRE(scene.run_until(480, [&] { return vines[{2, 2}] > 50; }));
    CHECK(vines[{4, 0}] == 0);
    scene.worker({0, 0});
    scene.order(order::Cut{{2, 2}, {2, 2}});
    CHECK(scene.run_until(20, [&] { return vines[{2, 2}] == 0; }));
    scene.order(order::TakeDown{{1, 2}, {6, 2}});
    REQUIRE(scene.finish_work(200));
    CHECK(total() == 0);
}

}  // namespace
}  // namespace gabion::test
