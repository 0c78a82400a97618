#include <doctest/doctest.h>

#include "app/files/games.hpp"
#include "sim/combat/bullet.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/hulls.hpp"
#include "sim/vehicles/carting.hpp"
#include "sim/vehicles/crew.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Id<Vehicle> park(Scene& scene, const std::string& kind, TilePos tile, Side side = kRed, int eighths = 0) {
    scene.world().colony(side).present = side != kRaiders;
    return vehicles::spawn_crewed_vehicle(scene.game(), scene.row<VehicleDef>(kind), side, on_top(tile),
                                          {static_cast<Angle::Stored>(eighths << 13)})
        .id;
}

order::Move drive(Id<Vehicle> vehicle, TilePos to) { return {.units = {}, .to = on_top(to), .vehicles = {vehicle}}; }

bool arrives(Scene& scene, Id<Vehicle> id, TilePos to, int seconds = 60) {
    scene.order(drive(id, to));
    return scene.run_until(seconds, [&] { return steps_between(scene.world().vehicles[id].tile(), to) <= 1; });
}

Tick time_over_60_m(const std::string& kind, const Staging& staging = {}, const std::string& ground = ".") {
    Scene scene(rows(7, std::string(70, ground[0])), staging);
    REQUIRE(arrives(scene, park(scene, kind, {3, 3}), {63, 3}, 120));
    return scene.world().tick;
}

TEST_CASE("mass and power and ground decide a vehicle's pace") {
    const Tick wagon = time_over_60_m("wagon");
    CHECK(time_over_60_m("motorcycle") < wagon * 2 / 3);
    CHECK(time_over_60_m("landship") > wagon * 3 / 2);
    CHECK(time_over_60_m("wagon", {.mod = {table("vehicles", "id,mass_kg\nwagon,4800")}}) > wagon * 5 / 4);
    CHECK(time_over_60_m("wagon", {.mod = {table("vehicles", "id,power_kw\nwagon,32")}}) < wagon * 5 / 6);
    CHECK(time_over_60_m("wagon", {.mod = {table("vehicles", "id,panels\nwagon,heavy_panel")}}) > wagon * 9 / 8);
    CHECK(time_over_60_m("wagon", {.legend = R"(r = { material = "road" })"}, "r") < wagon * 5 / 6);
    CHECK(time_over_60_m("wagon", {.legend = R"(m = { material = "peat" })"}, "m") > wagon * 3 / 2);
}

TEST_CASE("tracks pivot and wheels do not") {
    for (const std::string kind : {"landship", "wagon", "motorcycle"}) {
        Scene scene(rows(21, std::string(31, '.')));
        const Id<Vehicle> id = park(scene, kind, {20, 10});
        const Vehicle& vehicle = scene.world().vehicles[id];
        scene.order(drive(id, {4, 10}));
        REQUIRE(scene.run_until(20, [&] { return angle_between(vehicle.heading, {}) > kOne / 4; }));
        CHECK(((vehicle.at - centre_of({20, 10}, {})).flat_length() == 0_mm) == (kind == "landship"));
        CHECK(arrives(scene, id, {4, 10}));
    }
}

std::string hillside(const std::string& profile) {
    return rows(7, "......" + profile + std::string(8, profile.back()));
}
const Staging kQuarters{.legend = R"(
1 = { height_m = 0.25 }
2 = { height_m = 0.5 }
3 = { height_m = 0.75 }
4 = { height_m = 1 }
5 = { height_m = 1.25 }
6 = { height_m = 1.5 }
7 = { height_m = 1.75 }
8 = { height_m = 2 }
9 = { height_m = 2.25 }
X = { height_m = 2.5 }
Y = { height_m = 2.75 }
Z = { height_m = 3 }
W = { height_m = 3.25 }
V = { height_m = 3.5 }
U = { height_m = 3.75 }
T = { height_m = 4 }
w = { structure = "wire", side = 2 }
b = { height_m = -1, structure = "plank_bridge" })"};

TEST_CASE("a landship climbs 15 degrees with its nose up, and never a cliff") {
    // 4 m in 15.
    Scene slope(hillside("12345679XYZWVUT"), kQuarters);
    const Id<Vehicle> id = park(slope, "landship", {2, 3});
    slope.order(drive(id, {25, 3}));
    REQUIRE(slope.run_until(60, [&] { return slope.world().vehicles[id].tile().x == 14; }));
    CHECK(sin(slope.world().vehicles[id].pitch) > kOne / 6);
    CHECK(arrives(slope, id, {25, 3}));
    for (const auto& [profile, cause] : {std::pair{"8", "a ditch or a bank"}, {"2468XZVT", "too steep"}}) {
        Scene scene(hillside(profile), kQuarters);
        CHECK(scene.refusal(drive(park(scene, "landship", {2, 3}), scene.world().bounds().high - TilePos{0, 3}))
                  .find(cause) != std::string::npos);
    }
}

TEST_CASE("a vehicle rolls with ground that is higher on one side") {
    Scene scene(rows(4, "............") + rows(3, "111111111111"), kQuarters);
    const Id<Vehicle> id = park(scene, "wagon", {5, 3});
    scene.run(1);
    CHECK(sin(scene.world().vehicles[id].roll) > kOne / 10);
    CHECK(scene.world().vehicles[id].pitch == Angle{});
}

TEST_CASE("a landship crosses a trench and crushes wire and gabions, and a wide ditch stops it") {
    Scene scene(rows(7, "......w..G2t2......."), kQuarters);
    CHECK(arrives(scene, park(scene, "landship", {2, 3}), {17, 3}));
    CHECK(scene.game().piece({6, 3}, Slot::fitting) == nullptr);
    CHECK(scene.game().piece({9, 3}, Slot::structure) == nullptr);
    CHECK(scene.game().piece({9, 0}, Slot::structure) != nullptr);
    Scene ditch(rows(7, ".........tt........."));
    CHECK(ditch.refusal(drive(park(ditch, "landship", {2, 3}), {17, 3}))
              .starts_with("The landship cannot get there: a ditch"));
}

TEST_CASE("wheels need a bridge, and a gap as wide as the vehicle") {
    Scene trench(rows(9, ".........t........."));
    CHECK(trench.refusal(drive(park(trench, "wagon", {2, 4}), {16, 4})).ends_with("Wheels need a bridge or a road."));
    Scene bridged(rows(6, ".........t.........") + rows(3, ".........b........."), kQuarters);
    CHECK(arrives(bridged, park(bridged, "wagon", {2, 2}), {16, 2}));
    Scene gap(rows(4, ".........#.........") + "...................\n" + rows(4, ".........#........."));
    CHECK(gap.refusal(drive(park(gap, "wagon", {2, 1}), {16, 1})).find("no room to pass") != std::string::npos);
    CHECK(arrives(gap, park(gap, "motorcycle", {2, 7}), {16, 7}));
}

TEST_CASE("every vehicle finds its way about generated country") {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        for (const std::string kind : {"wagon", "motorcycle", "landship"}) {
            INFO(kind << " on seed " << seed);
            Scene scene(must(files::open_game({.source = "sandbox", .seed = seed, .size = 64})));
            const Id<Vehicle> id = park(scene, kind, {36, 36});
            for (const TilePos goal : {TilePos{60, 32}, {32, 4}, {4, 32}, {30, 38}})
                CHECK(arrives(scene, id, goal, 90));
        }
    }
}

TEST_CASE("a hit goes through the plates of its face in layers, as the preview says") {
    Scene scene(rows(7, std::string(40, '.')), {.mod = {table("weapons", "id,parent,range_m\nfar_rocket,rocket,38")}});
    const Id<Vehicle> id = park(scene, "landship", {36, 3}, kBlue, 4);
    const Id<Unit> driver = scene.world().vehicles[id].crew.front();
    const Id<Unit> near = scene.post({30, 3});
    const Id<Unit> far = scene.post({1, 2});
    CHECK(scene.fire(near, driver, 300).hits == 0);
    CHECK(scene.fire(near, driver, 1).seen.line.hits.size() == 2);
    const Volley cannon = scene.fire(near, driver, 4000, true, "cannon");
    CHECK(std::abs(cannon.hits - cannon.seen.chance.of(4000)) < 80);
    CHECK(cannon.hits > 0);
    remove_unit(scene.game(), near);
    // A shell slows with range, and a shaped charge does not care.
    CHECK(scene.fire(far, driver, 1, true, "cannon").seen.chance == Fixed{});
    CHECK(scene.fire(far, driver, 100, true, "far_rocket").hits == 100);
    scene.world().vehicles[id].heading = {};
    CHECK(scene.fire(far, driver, 1, true, "cannon").seen.chance > Fixed{});
}

TEST_CASE("harm to a part does not pass to the hull, and a broken box spills its cargo once") {
    Scene scene(rows(7, std::string(12, '.')));
    const Id<Vehicle> id = park(scene, "wagon", {5, 3});
    Vehicle& wagon = scene.world().vehicles[id];
    wagon[Mount::box].cargo = {{scene.row<ItemDef>("stone"), 30}};
    scene.game().caches.ledger[scene.row<ItemDef>("stone").value] = 30;
    for (int round = 0; round < 2; ++round) {
        for (const Mount mount : {Mount::box, Mount::box, Mount::left_gear})
            scene.game().pending.vehicle_damage.push_back({id, mount, {5000}});
        scene.run(1);
    }
    CHECK(wagon.health == scene.game().rules[wagon.kind].health);
    CHECK(vehicles::cargo_of(wagon).empty());
    CHECK(scene.refusal(drive(id, {10, 3})) == "The steam wagon cannot move until its wheel is mended.");
    scene.game().pending.vehicle_damage.push_back({id, Mount::hull, {5000}});
    scene.run(3);
    CHECK(scene.count_items("stone") == 30);
    CHECK(scene.game().audit().empty());
}

TEST_CASE("colonists build a vehicle, fit its panels, mend it and get aboard") {
    Scene scene(rows(9, std::string(14, '.')));
    const Id<Unit> worker = scene.worker({0, 0});
    scene.stock({1, 1}, "timber", 12);
    scene.stock({2, 1}, "scrap", 6);
    scene.build("wagon", {7, 4}, {7, 4});
    REQUIRE(scene.finish_work(120));
    REQUIRE(scene.world().vehicles.size() == 1);
    Vehicle& wagon = *scene.world().vehicles.begin();
    const Ref<PartDef> heavy = scene.row<PartDef>("heavy_panel");
    scene.order(order::Fit{wagon.id, Flank::front, heavy});
    wagon.health = {50};
    wagon[Mount::left_gear].health = {};
    CHECK(scene.run_until(120, [&] { return wagon[Mount::front].kind == heavy; }));
    CHECK(wagon.can_roll());
    CHECK(wagon.health == scene.game().rules[wagon.kind].health);
    CHECK(scene.count_items("scrap") == 0);
    scene.order(order::Fit{wagon.id, Flank::left, heavy});
    CHECK(scene.refusal(order::Fit{wagon.id, Flank::right, heavy}).starts_with("Those panels would weigh 1350 kg"));
    scene.order(order::Board{{worker}, wagon.id});
    CHECK(scene.run_until(20, [&] { return wagon.crew.size() == 1; }));
}

TEST_CASE("a wagon and a road repay their building on a long haul") {
    const auto haul = [](bool by_wagon) {
        Scene scene(rows(13, std::string(60, '.')));
        scene.post({4, 6}, {.drafted = false});
        scene.order(order::Stockpile{{0, 0}, {3, 2}});
        if (by_wagon) {
            scene.stock({1, 1}, "timber", 12);
            scene.stock({2, 1}, "scrap", 3);
            scene.build("wagon", {6, 10}, {6, 10});
            scene.order(order::Road{{{5, 5}, {50, 5}}});
            REQUIRE(scene.finish_work(600));
        }
        // Thirty trees' worth.
        for (int x = 50; x < 56; ++x) scene.stock({x, 8}, "timber", 40);
        const auto stored = [&] {
            int count = 0;
            for (const Pile& pile : scene.world().piles) count += pile.place.x <= 3 ? pile.goods.count : 0;
            return count == 240;
        };
        REQUIRE(scene.run_until(1200, stored));
        return scene.world().tick;
    };
    CHECK(haul(true) < haul(false) * 2 / 3);
}

TEST_CASE("vehicles explode in a chain, start fires, and leave wrecks that give cover") {
    Scene scene(rows(15, std::string(34, 'g')));
    for (int x : {14, 17, 20}) {
        spawn_vehicle(scene.game(), scene.row<VehicleDef>("wagon"), kBlue, {x, 7}, {1 << 14});
    }
    const Id<Unit> shooter = scene.post({2, 7});
    const Id<Unit> target = scene.post({33, 7});
    CHECK(scene.fire(shooter, target, 1).seen.chance < kOne / 5);
    scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {13, 7}});
    scene.run(4);
    CHECK(scene.world().vehicles.size() == 0);
    CHECK(scene.count_structures("wreck") >= 3);
    const std::vector<std::uint8_t>& fire = scene.world().land.fire.cells;
    CHECK(std::count(fire.begin(), fire.end(), 0) < std::ssize(fire) - 20);
    scene.run(60);
    CHECK(scene.fire(shooter, target, 1).seen.chance < kOne / 2);
}

TEST_CASE("a rider who gets off or is thrown beside a wall ends on his own side of it, at every heading") {
    for (int eighths = 0; eighths < 8; ++eighths) {
        for (const std::string kind : {"motorcycle", "wagon", "landship"}) {
            for (const bool thrown : {false, true}) {
                Scene scene("......#......\n......#......\n......#......\n.....#.......\n....#........\n" +
                            rows(4, "....#........"));
                const Id<Vehicle> id = park(scene, kind, {5, 2}, kRed, eighths);
                const Id<Unit> rider = scene.world().vehicles[id].crew.front();
                scene.world().vehicles[id].speed = {thrown ? 12'000 : 0};
                if (thrown)
                    vehicles::throw_off(scene.game(), scene[rider], {1});
                else
                    scene.order(order::Alight{{rider}});
                scene.world().vehicles[id].speed = {};
                scene.run(15);
                CHECK_FALSE(scene[rider].vehicle);
                CHECK(scene.game().routes(scene[rider]).connects(scene[rider].place(), {0, 0}));
                CHECK(scene[rider].stance == Stance::standing);
                CHECK(scene.game().caches.hulls[scene[rider].tile()] == 0);
            }
        }
    }
}

TEST_CASE("with every exit blocked the order to get off is refused") {
    Scene scene("#####\n#...#\n#####");
    const Id<Unit> rider = scene.world().vehicles[park(scene, "wagon", {2, 1})].crew.front();
    CHECK(scene.refusal(order::Alight{{rider}}).starts_with("Every way off the steam wagon is blocked"));
}

TEST_CASE("a motorcycle that meets wire at speed throws its rider, who tumbles on and gets up") {
    Scene scene(rows(3, std::string(30, '.') + "w.........."), kQuarters);
    const Id<Vehicle> id = park(scene, "motorcycle", {1, 1});
    const Id<Unit> rider = scene.world().vehicles[id].crew.front();
    scene.order(drive(id, {40, 1}));
    REQUIRE(scene.run_until(20, [&] { return scene[rider].spill == Spill::tumbling; }));
    CHECK(scene[rider].stance == Stance::prone);
    REQUIRE(scene.run_until(20, [&] { return scene[rider].spill == Spill::none; }));
    CHECK(scene[rider].tile().x > 31);
    CHECK(scene[rider].health < Health{90});
}

TEST_CASE("a vehicle row with no mass or no power or an impossible footprint names its cell") {
    for (const auto& [column, value] :
         {std::pair{"mass_kg", "0"}, {"power_kw", "0"}, {"power_kw", "0.1"}, {"width_m", "4"}, {"length_m", "0"}}) {
        const auto rules = rules_with({table("vehicles", fmt::format("id,{}\nwagon,{}", column, value))});
        REQUIRE_FALSE(rules.has_value());
        CHECK(rules.error().front().text().starts_with(fmt::format("vehicles.csv:2, column {}", column)));
    }
}

}  // namespace
}  // namespace gabion::test
