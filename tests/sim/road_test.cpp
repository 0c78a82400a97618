#include <doctest/doctest.h>

#include "sim/combat/projectiles.hpp"
#include "sim/commands/roads.hpp"
#include "sim/game/edit.hpp"
#include "sim/path/route_finder.hpp"
#include "sim/rules/tuning.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

/// Does at once what a gang would.
void grade_everything(Scene& scene) {
    for (const Plan& plan : scene.world().plans) {
        const terrain::RoadTile tile{plan.place, plan.level, plan.paves};
        while (!terrain::is_graded(scene.game(), tile)) terrain::grade_step(scene.game(), tile);
        remove_plan(scene.game(), plan.id);
    }
    scene.run(1);
}

bool is_road(Scene& scene, TilePos tile) { return scene.game().caches.tiles.soil[tile] == scene.game().tuning().road; }

Scene hummocks() {
    return Scene(rows(10, std::string(40, '.')) + rows(6, "........hhhhhhiiiihh..........hhh.......") +
                     rows(14, std::string(40, '.')),
                 {.legend = "h = { height_m = 0.5 }\ni = { height_m = 1.25 }"});
}

TEST_CASE("colonists grade and surface a curved road through its nodes") {
    Scene scene = hummocks();
    for (int i = 0; i < 4; ++i) scene.worker({1, i});
    const order::Road road{{{2, 4}, {16, 13}, {34, 6}}};
    scene.order(road);
    REQUIRE(scene.finish_work(400));
    for (const TilePos node : road.nodes) CHECK(is_road(scene, node));
    // The curve swings wide of the straight line between two nodes.
    CHECK(is_road(scene, {11, 12}));
    CHECK_FALSE(is_road(scene, {16, 8}));
    CHECK(scene.game().level(TilePos{16, 13}) < scene.world().land.grade[{16, 13}]);
}

TEST_CASE("roads come out the same in any order and from either end, with no step at a join") {
    std::vector<order::Road> roads{
        {{{2, 13}, {16, 12}, {37, 14}}}, {{{16, 12}, {18, 27}}}, {{{10, 2}, {14, 13}, {31, 22}}}};
    Scene first = hummocks();
    for (const order::Road& road : roads) first.order(road);
    grade_everything(first);
    Scene second = hummocks();
    std::reverse(roads.begin(), roads.end());
    for (order::Road& road : roads) {
        std::reverse(road.nodes.begin(), road.nodes.end());
        second.order(road);
        grade_everything(second);
    }
    CHECK(first.game().caches.tiles.top == second.game().caches.tiles.top);
    int paved = 0;
    for (const TilePos tile : first.world().bounds().inner()) {
        REQUIRE(is_road(first, tile) == is_road(second, tile));
        paved += is_road(first, tile) ? 1 : 0;
        for (const TilePos side : kSides) {
            if (is_road(first, tile)) CHECK(std::abs(first.game().level(tile) - first.game().level(tile + side)) <= 1);
        }
    }
    CHECK(paved > 200);
}

TEST_CASE("a walker goes out of his way for a road, and a crater breaks it until it is filled") {
    Scene scene(rows(12, std::string(60, '.')));
    scene.order(order::Road{{{1, 7}, {58, 7}}});
    grade_everything(scene);
    const Id<Unit> walker = scene.worker({1, 2});
    const auto route =
        path::RouteFinder()
            .find(scene.game(), path::on_foot(scene.game(), scene.game().rules[scene[walker].kind]), {1, 2}, {58, 2})
            .value();
    CHECK(std::count_if(route.begin(), route.end(), [&](TilePos tile) { return is_road(scene, tile); }) > 40);
    scene.order(order::Move{{walker}, {58, 2}});
    // On bare ground it would take him 20 s.
    CHECK(scene.run_until(17, [&] { return scene[walker].tile() == TilePos{58, 2}; }));

    scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {30, 7}});
    scene.run(3);
    CHECK_FALSE(is_road(scene, {30, 7}));
    CHECK(path::speed_factor(scene.game(), {30, 7}) <= kOne);
    scene.order(order::Draft{{walker}, false});
    scene.order(order::Fill{{27, 6}, {33, 8}});
    REQUIRE(scene.finish_work(200));
    CHECK(is_road(scene, {30, 7}));
}

TEST_CASE("a road that cannot be graded is refused with the reason") {
    Scene scene(rows(9, "..........XXXXXXXXXX"), {.legend = "X = { height_m = 5 }"});
    CHECK(scene.refusal(order::Road{{{1, 4}, {18, 4}}}).starts_with("Too steep to grade at"));
    CHECK(scene.refusal(order::Road{{{1, 4}}}) == "A road has from 2 to 32 nodes.");
    CHECK(Scene(rows(5, "....#...."))
              .refusal(order::Road{{{0, 2}, {8, 2}}})
              .starts_with("A stone wall is in the road's way"));
}

}  // namespace
}  // namespace gabion::test
