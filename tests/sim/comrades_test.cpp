// Casualties, ammunition, skill and workshop orders.
#include <set>

#include "app/files/games.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/bills.hpp"
#include "sim/colony/kit.hpp"
#include "sim/game/goods.hpp"
#include "sim/people/character.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const Staging kCampLegend{.legend = "w = { structure = \"workshop\" }\nb = { structure = \"bed\" }"};

void shoot_down(Scene& scene, Id<Unit> victim, int damage = 70) {
    scene.game().pending.hits.push_back({victim, Health{damage}, Cause::of(scene.row<WeaponDef>("rifle"))});
}

int rounds_of(Scene& scene, Id<Unit> id) { return scene[id].arms[0].loaded + scene[id].arms[0].spare; }

void set_rounds(Scene& scene, Id<Unit> id, int rounds) {
    scene[id].arms[0] = {scene[id].arms[0].weapon, std::min(rounds, 5), std::max(0, rounds - 5)};
}

TEST_CASE("the nearest drafted man dresses the fallen barber, takes him to bed, and goes back to his place") {
    Scene scene(rows(3, "b" + std::string(29, '.')), kCampLegend);
    const auto barber = scene.post({10, 1}, {.kind = "barber"});
    const auto near = scene.post({22, 1});
    const auto far = scene.post({29, 1});
    shoot_down(scene, barber);
    CHECK_FALSE(scene.run_until(60, [&] { return scene[far].tile().x != 29; }));
    CHECK((scene[barber].bleeding == 0 && scene[barber].tile().x == 0));
    CHECK(scene[near].tile() == TilePos{22, 1});
}

TEST_CASE("a casualty in the open is dragged behind cover before he is dressed") {
    Scene scene(rows(2, std::string(30, '.')) + "...G" + std::string(26, '.') + '\n' + rows(2, std::string(30, '.')));
    const auto patient = scene.post({7, 2});
    scene.post({2, 2});
    const auto enemy = scene.post({28, 2}, {.kind = "horror", .side = kBlue});
    scene.order(order::HoldFire{{enemy}}, kBlue);
    scene.run(2);
    shoot_down(scene, patient, 83);
    REQUIRE(scene.run_until(25, [&] { return scene[patient].downed && scene[patient].bleeding == 0; }));
    CHECK(scene[patient].tile() == TilePos{2, 2});
}

TEST_CASE("a grave wound takes days, and medicine") {
    Scene scene("....");
    const auto patient = scene.worker({0, 0});
    scene.stock({3, 0}, "ration", 20);
    scene[patient].health = Health{48};
    scene.run(960);
    CHECK(scene[patient].health <= Health{60});
    scene.stock({2, 0}, "medicine", 2);
    scene.run(240);
    CHECK((scene.count_items("medicine") == 1 && scene[patient].health < Health{100}));
    CHECK(scene.run_until(480, [&] { return scene[patient].health == Health{100}; }));
}

TEST_CASE("a soldier does not leave his place for medicine that is far away") {
    Scene scene(rows(3, std::string(90, '.')));
    const auto patient = scene.post({2, 1}, {.kind = "colonist"});
    const auto comrade = scene.post({5, 1});
    scene.stock({85, 1}, "medicine", 2);
    shoot_down(scene, patient);
    CHECK_FALSE(scene.run_until(90, [&] { return scene[comrade].tile().x > 10; }));
    CHECK((scene[patient].bleeding == 0 && scene[patient].injury == Injury::grave));
}

TEST_CASE("the emptiest man gets the only packet, though another is nearer") {
    Scene scene(std::string(20, '.'));
    const auto near = scene.worker({1, 0});
    const auto empty = scene.worker({19, 0});
    set_rounds(scene, near, 30);
    set_rounds(scene, empty, 2);
    scene.stock({0, 0}, "ammunition", 1);
    REQUIRE(scene.run_until(20, [&] { return scene.count_items("ammunition") == 0; }));
    CHECK(rounds_of(scene, near) <= 30);
    CHECK(rounds_of(scene, empty) >= 12);
}

TEST_CASE("neighbours share their rounds, and none is made or lost") {
    Scene scene("..........");
    const auto full = scene.post({0, 0});
    const auto low = scene.post({2, 0});
    const auto apart = scene.post({9, 0});
    set_rounds(scene, full, 49);
    for (const auto id : {low, apart}) set_rounds(scene, id, 9);
    scene.run(3);
    CHECK(std::tuple(rounds_of(scene, full), rounds_of(scene, low), rounds_of(scene, apart)) == std::tuple(29, 29, 9));
}

TEST_CASE("the best crafter gets the only bench, though the worst is nearer") {
    Scene scene(rows(2, "w..........."), kCampLegend);
    scene.order(order::TakeDown{{0, 1}, {0, 1}});
    const auto worst = scene.worker({1, 0});
    const auto best = scene.worker({11, 0});
    people::set_level(scene[worst].character, Skill::crafting, 1);
    people::set_level(scene[best].character, Skill::crafting, 8);
    REQUIRE(scene.finish_work(60));
    scene.stock({2, 0}, "scrap", 2);
    scene.run(15);
    CHECK((scene[best].job.plan && !scene[worst].job.plan));
}

TEST_CASE("an order to make one makes one, however soon it is taken up") {
    Scene scene("w.....", kCampLegend);
    const auto smith = scene.worker({2, 0});
    scene.stock({3, 0}, "scrap", 20);
    scene.order(order::Make{scene.row<RecipeDef>("pistol"), 1});
    scene.order(order::Equip{{smith}, scene.row<ItemDef>("pistol")});
    scene.run(120);
    CHECK(scene.count_items("pistol") == 1);
    CHECK(colony::bill_for(scene.game(), kRed, scene.row<RecipeDef>("pistol")).make == 0);
}

TEST_CASE("choosing kit orders it, and priority decides what is made first") {
    for (const int priority : {1, 3}) {
        Scene scene("w.....", kCampLegend);
        const auto smith = scene.worker({2, 0});
        scene.stock({3, 0}, "scrap", 30);
        scene.stock({4, 0}, "timber", 30);
        scene.order(order::Equip{{smith}, scene.row<ItemDef>("shotgun")});
        scene.order(order::RankBill{scene.row<RecipeDef>("shotgun"), static_cast<std::uint8_t>(priority)});
        REQUIRE(scene.run_until(600, [&] { return scene.count_items("shotgun") == 1; }));
        CHECK(scene.count_items("ammunition") == (priority == 1 ? 0 : 20));
    }
}

TEST_CASE("fire burns a pile of timber, and the ledger knows") {
    Scene scene("g..");
    scene.stock({0, 0}, "timber", 70);
    scene.order(order::Ignite{{0, 0}});
    scene.run(60);
    CHECK((scene.count_items("timber") == 0 && scene.game().audit().empty()));
}

TEST_CASE("a recruit does not take the name of the dead") {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Scene scene("....", {.seed = seed});
        std::set<Ref<NameDef>> names;
        for (int i = 0; i < 15; ++i) {
            const auto recruit = scene.worker({0, 0});
            names.insert(scene[recruit].name);
            shoot_down(scene, recruit, 500);
            scene.simulation.step();
        }
        CHECK(names.size() == 15);
    }
}

TEST_CASE("a body that nobody buries goes in a day, and leaves its kit") {
    Scene scene("....");
    shoot_down(scene, scene.post({0, 0}), 500);
    scene.run(482);
    CHECK((scene.world().corpses.size() == 0 && scene.count_items("rifle") == 1 && scene.game().audit().empty()));
}

TEST_CASE("a turret runs dry, and is brought more") {
    Scene scene(rows(7, std::string(30, '.')));
    scene.order(order::PlaceVehicle{scene.row<VehicleDef>("landship"), {4, 3}});
    const Vehicle& landship = scene.world().vehicles[{0, 1}];
    scene.order(order::FireAt{{landship.crew.back()}, {28, 3}});
    CHECK(scene.run_until(240, [&] { return landship.arms[0].loaded == 0; }));
    scene.order(order::Move{{landship.crew.back()}, landship.place()});
    scene.worker({0, 0});
    scene.stock({0, 6}, "ammunition", 2);
    CHECK(scene.run_until(60, [&] { return landship.arms[0].loaded + landship.arms[0].spare == 6; }));
}

TEST_CASE("salvage in the country is fetched for the workshop, and not by every idle hand") {
    Scene scene(must(files::open_game({.source = "five-nights"})));
    const Place home = scene.world().colony(kRed).home;
    const auto crowd_is_out = [&] {
        int out = 0;
        for (const Unit& unit : scene.world().units) out += steps_between(unit.place(), home) > 15 ? 1 : 0;
        return out > 1;
    };
    const int scrap = scene.count_items("scrap");
    CHECK_FALSE(scene.run_until(240, crowd_is_out));
    CHECK(scrap - scene.count_items("scrap") > 4);
}

}  // namespace
}  // namespace gabion::test
