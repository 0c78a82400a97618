#include "sim/map/line.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using enum StanceOrder;

Volley volley_across(const std::string& picture, StanceOrder shooter, StanceOrder target, bool exact = true) {
    Scene scene(picture);
    const auto from = scene.post(scene['A'], {.stance = shooter});
    return scene.fire(from, scene.post(scene['B'], {.side = kBlue, .stance = target}), 10'000, exact);
}

std::string random_picture(int width, int height, const std::string& letters) {
    std::string picture;
    for (int i = 0; i < width * height; ++i) {
        picture += letters[pick(0, static_cast<int>(letters.size()) - 1)];
        if (i % width == width - 1) picture += '\n';
    }
    return picture;
}

TEST_CASE("with no aim error a kneeling man ten tiles off is hit as his cover allows") {
    const auto expect = [](const std::string& picture, Fixed chance) {
        const Volley volley = volley_across(picture, standing, kneeling);
        CHECK(volley.seen.chance == chance);
        CHECK(std::abs(volley.hits - chance.of(10'000)) <= (chance == kOne || chance == Fixed{} ? 0 : 120));
    };
    expect("A.........B", kOne);
    expect("A........GB", kOne / 4);
    expect("A.......GGB", kOne / 16);
    expect("A......GGGB", kOne / 16);
    expect("A........#B", {});
}

TEST_CASE("a prone soldier just behind a gabion is never hit and cannot fire") {
    CHECK(volley_across("A........GB", standing, prone).hits == 0);
    CHECK(volley_across("A........GB", standing, prone, false).hits == 0);
    CHECK_FALSE(volley_across("AG........B", prone, standing).seen.can_fire);
    CHECK(volley_across("A...........G....B", standing, prone).hits > 0);
}

TEST_CASE("a man in a trench that was really dug fires freely past the gabion on its lip") {
    Scene scene(rows(9, std::string(22, '.')));
    const auto digger = scene.worker({2, 4});
    scene.stock({1, 1}, "earth", 2);
    scene.order(order::Dig{{5, 2}, {5, 6}});
    REQUIRE(scene.finish_work(200));
    scene.build("gabion", {6, 4}, {6, 4});
    REQUIRE(scene.finish_work(60));
    scene.order(order::Move{{digger}, {5, 4}});
    scene.order(order::TakeStance{{digger}, standing});
    scene.run(15);
    REQUIRE(scene[digger].tile() == TilePos{5, 4});
    CHECK(scene.game().ground(TilePos{0, 8}) - scene.game().ground(TilePos{5, 4}) >= 1000_mm);
    const auto enemy = scene.post({16, 4}, {.side = kBlue, .stance = standing});
    CHECK(scene.fire(digger, enemy, 1000).hits == 1000);
    CHECK(scene.fire(enemy, digger, 1).seen.chance <= kOne / 4);
    scene[digger].stance = Stance::kneeling;
    CHECK_FALSE(scene.fire(enemy, digger, 1).seen.sees);
}

TEST_CASE("ten thousand shots land within two points of the preview") {
    for (const char* picture : {"A......................B", "A..............GB", "A.....G....|^...B"}) {
        for (const StanceOrder stance : {standing, kneeling, prone}) {
            const Volley volley = volley_across(picture, standing, stance, false);
            CHECK(std::abs(volley.hits - volley.seen.chance.of(10'000)) <= 200);
        }
    }
}

TEST_CASE("A sees B exactly when B sees A and over the same tiles") {
    for_all(6, [] {
        Scene scene(random_picture(9, 8, "........Gt#^g~"));
        const auto near = static_cast<Stance>(pick(0, 2));
        const auto far = static_cast<Stance>(pick(0, 2));
        for (const TilePos a : scene.world().bounds()) {
            for (const TilePos b : scene.world().bounds()) {
                const auto one = sight::trace_end_of(scene.game(), on_top(a), near);
                const auto other = sight::trace_end_of(scene.game(), on_top(b), far);
                const sight::Sight there = sight::look(scene.game(), one, other);
                const sight::Sight back = sight::look(scene.game(), other, one);
                RC_ASSERT(there.clear == back.clear);
                RC_ASSERT(!there.clear || there.cost == back.cost);
                for (const Millimetres range : {there.cost - 1_mm, there.cost})
                    RC_ASSERT(sight::look_within(scene.game(), one, other, range).has_value() == there.within(range));
                auto tiles = tiles_along(b, a);
                std::reverse(tiles.begin(), tiles.end());
                RC_ASSERT(tiles == tiles_along(a, b));
            }
        }
    });
}

TEST_CASE("whoever can be hit can shoot back at any cover height and trench depth") {
    for_all(150, [] {
        const std::string picture = fmt::format("a{}", random_picture(pick(1, 12), 1, "....GGbc"));
        Scene scene(fmt::format("{}d", trimmed(picture)),
                    {.legend = fmt::format("a = {{ height_m = {}e-2 }}\nb = {{ height_m = {}e-2 }}\nc = {{ height_m = "
                                           "-0.5 }}\nd = {{ height_m = {}e-2 }}",
                                           pick(-150, 50), pick(0, 100), pick(-150, 50)),
                     .mod = {table("structures", fmt::format("id,height_m\ngabion,{}e-2", pick(20, 200)))}});
        const auto a = scene.post({0, 0}, {.stance = static_cast<StanceOrder>(pick(0, 2))});
        const auto b = scene.post(scene['d'], {.side = kBlue, .stance = static_cast<StanceOrder>(pick(0, 2))});
        RC_ASSERT((scene.fire(a, b, 0).seen.chance > Fixed{}) == (scene.fire(b, a, 0).seen.chance > Fixed{}));
    });
}

TEST_CASE("a diamond of walls stops feet and sight and blast and fog") {
    Scene scene(R"(
        .......
        ...#...
        .C#.#..
        .#.A.#.
        ..#.#..
        .B.#...
        .......)");
    const auto inside = scene.post(scene['A']);
    for (const TilePos tile : scene.world().bounds()) {
        if (std::abs(tile.x - 3) + std::abs(tile.y - 3) <= 2) continue;
        CHECK_FALSE(scene.game().routes(scene[inside]).connects(on_top(scene['A']), on_top(tile)));
        CHECK_FALSE(sight::look(scene.game(),
                                sight::trace_end_of(scene.game(), on_top(TilePos{3, 2}), Stance::standing),
                                sight::trace_end_of(scene.game(), on_top(tile), Stance::standing))
                        .clear);
    }
    scene.order(order::Bombard{scene.row<WeaponDef>("smoke"), scene['B']});
    scene.order(order::Bombard{scene.row<WeaponDef>("grenade"), {1, 4}});
    scene.run(8);
    CHECK(scene[inside].health == Health{100});
    CHECK(scene.world().land.fog[scene['B']] > 1000);
    CHECK(scene.world().land.fog[scene['A']] == 0);
}

TEST_CASE("a hundred shots over his own gabion leave it whole and wear down the enemy's") {
    Scene scene("AG.........GB",
                {.mod = {table("units", "id,parent,health,arms\nbutt,rifleman,100000,none"),
                         table("structures", "id,health\ngabion,100000"), table("weapons", "id,rounds\nrifle,200")}});
    scene.post(scene['A'], {.stance = standing});
    scene.post(scene['B'], {.kind = "butt", .side = kBlue, .stance = kneeling});
    scene.run(500);
    CHECK(scene.count_events<event::ShotFired>() >= 100);
    CHECK(scene.game().piece({1, 0}, Slot::structure)->health == Health{100'000});
    CHECK(scene.game().piece({11, 0}, Slot::structure)->health < Health{99'700});
}

TEST_CASE("two who fire in one tick both hit") {
    Scene scene("A...B", {.mod = {table("weapons", "id,damage,spread_pct\nrifle,1000,0"),
                                  table("tuning", "id,value\nthink_s,0.05")}});
    scene.post(scene['A'], {.stance = standing});
    scene.post(scene['B'], {.side = kBlue, .stance = standing});
    scene.run(5);
    CHECK(scene.world().units.size() == 0);
}

}  // namespace
}  // namespace gabion::test
