#include "sim/terrain/earthworks.hpp"

#include <numeric>

#include "sim/game/edit.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

std::int64_t earth_mass(Scene& scene) {
    const auto& ground = scene.game().caches.tiles.ground.cells;
    return std::accumulate(ground.begin(), ground.end(), std::int64_t{0});
}

TEST_CASE("spoil makes a parapet and none is lost and filling in puts it back") {
    Scene scene(rows(13, std::string(13, '.')));
    const Millimetres grade = scene.game().ground(TilePos{0, 0});
    const std::int64_t mass = earth_mass(scene);
    scene.worker({1, 1});
    scene.order(order::Dig{{6, 4}, {6, 8}});
    REQUIRE(scene.finish_work(200));
    CHECK(scene.game().ground(TilePos{6, 6}) == grade - 1000_mm);
    CHECK(scene.game().ground(TilePos{7, 6}) == grade + 500_mm);
    CHECK(earth_mass(scene) == mass);
    scene.order(order::Fill{{6, 4}, {6, 8}});
    REQUIRE(scene.finish_work(200));
    CHECK(scene.game().top(TilePos{6, 6}) == grade);
    CHECK(earth_mass(scene) == mass);
}

TEST_CASE("time and yield follow the stratum") {
    const auto dig = [](const std::string& material, const std::string& yield) {
        Scene scene(rows(2, ".....") + "..m..\n", {.legend = fmt::format("m = {{ material = \"{}\" }}", material)});
        scene.worker({1, 2});
        scene.order(order::Dig{{2, 2}, {2, 2}, 500_mm, false, true});
        REQUIRE(scene.finish_work(100));
        CHECK(scene.count_items(yield) >= 2);
        return scene.world().tick;
    };
    CHECK(dig("soil", "earth") < dig("clay", "earth"));
    CHECK(dig("rock", "stone") < dig("ore", "scrap"));
}

TEST_CASE("a ramp slopes down to its depth") {
    Scene scene(rows(9, std::string(14, '.')));
    scene.worker({0, 0});
    const Millimetres grade = scene.game().top(TilePos{0, 0});
    scene.order(order::Dig{{3, 4}, {6, 4}, 2000_mm, true, true});
    REQUIRE(scene.finish_work(200));
    for (int x = 3; x <= 6; ++x) CHECK(scene.game().top(TilePos{x, 4}) == grade - 500_mm * (x - 2));
}

TEST_CASE("a shell carves a crater and loses no earth") {
    Scene scene(rows(15, std::string(15, '.')));
    const std::int64_t mass = earth_mass(scene);
    scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {7, 7}});
    scene.run(10);
    CHECK(scene.game().ground(TilePos{7, 7}) <= scene.game().ground(TilePos{0, 0}) - 500_mm);
    CHECK(earth_mass(scene) == mass);
}

TEST_CASE("a raw trench wall slumps under shelling and a revetted one holds") {
    const auto bank_lost = [](char trench) {
        Scene scene(rows(9, fmt::format("....{}........", trench)),
                    {.legend = R"(r = { height_m = -1, structure = "revetment" })",
                     .mod = {table("weapons", "id,damage,crater_m\nmortar,10,0.25")}});
        for (int shell = 0; shell < 20; ++shell) {
            scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {6, 3 + shell % 3}});
            scene.run(2);
        }
        Millimetres lost;
        for (int y = 0; y < 9; ++y) lost += scene.game().top(TilePos{0, 0}) - scene.game().top(TilePos{3, y});
        return lost;
    };
    CHECK(bank_lost('t') >= 250_mm);
    CHECK(bank_lost('r') == 0_mm);
}

TEST_CASE("a tower that is undermined falls with its watchman") {
    const auto undermine = [](TilePos dug) {
        Scene scene(rows(3, ".......") + "...T...\n" + rows(3, "......."),
                    {.legend = R"(T = { structure = ["pillar", "raised_floor"] })"});
        const auto watchman = scene.post(scene['T']);
        scene[watchman].holds_fire = true;
        terrain::dig_spadeful(scene.game(), dug, {0, 0}, kBlue, false);
        scene.run(3);
        const bool stands = scene.count_structures("raised_floor") == 1;
        CHECK((scene[watchman].at.z > scene.game().ground(TilePos{0, 6}) + 2000_mm) == stands);
        CHECK((scene.count_items("timber") > 0) != stands);
        return stands;
    };
    CHECK(undermine({5, 5}));
    CHECK_FALSE(undermine({3, 3}));
}

TEST_CASE("colonists build a tower and climb it") {
    Scene scene(rows(7, "......."));
    const auto builder = scene.worker({0, 0});
    scene.stock({1, 0}, "timber", 6);
    scene.build("raised_floor", {3, 3}, {3, 3});
    scene.build("pillar", {3, 3}, {3, 3});
    scene.build("ladder", {2, 3}, {2, 3});
    REQUIRE(scene.finish_work(100));
    scene.order(order::Move{{builder}, {3, 3}});
    scene.run(15);
    CHECK(scene[builder].at.z == scene.game().ground(TilePos{3, 3}) + 2500_mm);
}

TEST_CASE("a roof stops shells until it breaks") {
    Scene scene(rows(2, "^^^^^") + "^^r^^\n" + rows(2, "^^^^^"),
                {.legend = R"(r = { structure = "earth_roof" })", .mod = {table("weapons", "id,crater_m\nmortar,0")}});
    const auto sheltering = scene.post(scene['r']);
    const auto hurt = [&] { return !scene.world().units.holds(sheltering) || scene[sheltering].health < Health{100}; };
    int shells = 0;
    for (; !hurt() && shells < 20; ++shells) {
        scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), scene['r']});
        scene.run(2);
    }
    CHECK(shells > 3);
    CHECK(scene.count_structures("earth_roof") == 0);
    CHECK(hurt());
}

TEST_CASE("diggers of a deep pit keep a way out and the job says why it waits") {
    Scene scene(rows(12, std::string(12, '.')));
    const std::array diggers{scene.worker({0, 0}), scene.worker({1, 0}), scene.worker({2, 0})};
    scene.order(order::Dig{{4, 4}, {7, 7}, 3000_mm, false, true});
    scene.run(800);
    for (const auto id : diggers) CHECK(scene.game().routes(scene[id]).connects(scene[id].place(), {0, 11}));
    CHECK(scene.count_items("earth") > 100);
    for (const Plan& plan : scene.world().plans) CHECK(plan.stall != Stall::none);
}

TEST_CASE("builders of a ring or a solid block seal nobody in") {
    for (const bool solid : {false, true}) {
        Scene scene(rows(13, std::string(13, '.')));
        const std::array builders{scene.worker({6, 6}), scene.worker({5, 6}), scene.worker({7, 6})};
        scene.stock({0, 0}, "timber", 75);
        for (const TilePos tile : TileRect::around({6, 6}, 2)) {
            if (solid || steps_between(tile, {6, 6}) == 2) scene.build("plank_wall", tile, tile);
        }
        CHECK(scene.finish_work(600));
        for (const auto id : builders) CHECK(scene.game().routes(scene[id]).connects(scene[id].place(), {0, 0}));
    }
}

}  // namespace
}  // namespace gabion::test
