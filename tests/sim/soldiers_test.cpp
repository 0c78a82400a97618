// Nerve, wounds, seeing, orders and the enemy's thinking.
#include <set>

#include "sim/ai/think.hpp"
#include "sim/combat/morale.hpp"
#include "sim/describe/activity.hpp"
#include "sim/people/character.hpp"
#include "sim/sight/knowledge.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const TableFile kBlanks = table("weapons", "id,damage\nrifle,0\nmachine_gun,0");

Id<Unit> raider(Scene& scene, TilePos tile, const std::string& kind = "rifleman") {
    const auto id = scene.post(tile, {.kind = kind, .side = kRaiders, .drafted = false});
    scene[id].raiding = true;
    return id;
}

void wound(Scene& scene, Id<Unit> victim, int damage) {
    scene.game().pending.hits.push_back({victim, Health{damage}, Cause::of(scene.row<WeaponDef>("rifle"))});
}

TEST_CASE("a machine gun plays on a manned trench for a minute and nobody leaves it") {
    Scene scene(rows(9, "....................t...."), {.mod = {kBlanks}});
    const auto gunner = scene.post({0, 4}, {.kind = "gunner", .side = kBlue});
    const std::array men{scene.post({20, 3}), scene.post({20, 4}), scene.post({20, 5})};
    scene.order(order::FireAt{{gunner}, {20, 4}}, kBlue);
    scene.order(order::TakeStance{{gunner}, StanceOrder::standing}, kBlue);
    bool ducked = false;
    CHECK_FALSE(scene.run_until(60, [&] {
        ducked = ducked || (scene[men[1]].suppression > kOne / 4 && scene[men[1]].stance != Stance::standing);
        return std::any_of(men.begin(), men.end(), [&](Id<Unit> id) { return scene[id].tile().x != 20; });
    }));
    CHECK(ducked);
}

TEST_CASE("fire from a flank suppresses twice as much") {
    Scene scene(rows(11, "..........."));
    const auto victim = scene.post({0, 0});
    for (const TilePos from : {TilePos{10, 0}, TilePos{0, 10}})
        combat::suppress_near(scene.game(), scene[scene.post(from, {.side = kBlue})], scene[victim].place(), kOne / 8);
    CHECK(scene.game().pending.suppression[0].amount == kOne / 8);
    CHECK(scene.game().pending.suppression[1].amount == kOne / 4);
}

TEST_CASE("a pinned man drops where he is unless he is told a stance or to retreat") {
    const auto moves_after = [](const std::function<void(Scene&, Id<Unit>)>& tell) {
        Scene scene("A" + std::string(30, '.'));
        const auto man = scene.post(scene['A']);
        scene.game().pending.suppression.push_back({man, kOne});
        scene.run(1);
        CHECK(scene[man].stance == Stance::prone);
        CHECK(describe::activity(scene.game(), scene[man]) == "pinned down");
        scene.order(order::Move{{man}, {20, 0}});
        tell(scene, man);
        scene.run(3);
        return scene[man].tile().x > 3;
    };
    CHECK_FALSE(moves_after([](Scene&, Id<Unit>) {}));
    CHECK(moves_after([](Scene& scene, Id<Unit> man) { scene.order(order::Retreat{{man}}); }));
    CHECK(
        moves_after([](Scene& scene, Id<Unit> man) { scene.order(order::TakeStance{{man}, StanceOrder::standing}); }));
}

TEST_CASE("losses rout a side and its officer rallies it") {
    const auto rally_time = [](bool officer_near) {
        Scene scene(rows(3, std::string(80, '.')), {.mod = {table("units", "id,fear_pct\nofficer,0")}});
        scene.post({officer_near ? 40 : 0, 0}, {.kind = "officer"});
        const auto survivor = scene.post({39, 1});
        Squad others;
        for (int i = 0; i < 8; ++i) others.push_back(scene.post({50 + i, 2}));
        for (const auto id : others) {
            wound(scene, id, 500);
            scene.run(1);
        }
        REQUIRE(scene.run_until(2, [&] { return scene[survivor].routed; }));
        CHECK(scene.refusal(order::Move{{survivor}, {0, 0}}) != "");
        REQUIRE(scene.run_until(200, [&] { return !scene[survivor].routed; }));
        return scene.world().tick;
    };
    CHECK(rally_time(true) + kSecond * 15 < rally_time(false));
}

TEST_CASE("broken raiders leave the map") {
    Scene scene(rows(9, std::string(30, '.')));
    for (int i = 0; i < 6; ++i) raider(scene, {20, i});
    for (std::uint32_t i = 0; i < 5; ++i) {
        wound(scene, {i, 1}, 500);
        scene.run(1);
    }
    CHECK(scene.run_until(30, [&] { return scene.world().units.size() == 0; }));
    CHECK(scene.world().colony(kRaiders).fallen == 5);
}

TEST_CASE("a bad wound downs a man who then crawls to cover and bleeds to death untended") {
    Scene scene("tA..............B");
    const auto man = scene.post(scene['A']);
    scene.order(order::HoldFire{{scene.post(scene['B'], {.side = kBlue})}}, kBlue);
    scene.run(1);
    wound(scene, man, 68);
    scene.run(20);
    CHECK(scene[man].downed);
    CHECK(scene[man].tile() == TilePos{0, 0});
    CHECK(scene.run_until(120, [&] { return !scene.world().units.holds(man); }));
}

TEST_CASE("night hides a man until a lamp or his own muzzle gives him away") {
    const auto is_spotted = [](const std::string& keys, char beside, bool fires) {
        Scene scene(fmt::format("A{}B{}", std::string(29, '.'), beside),
                    {.keys = keys, .legend = R"(L = { structure = "lamp" })", .mod = {kBlanks}});
        scene.post(scene['A']);
        const auto enemy = scene.post(scene['B'], {.side = kBlue});
        if (fires) scene.order(order::FireAt{{enemy}, {20, 0}}, kBlue);
        return scene.run_until(5, [&] { return sight::is_in_sight(scene.game(), kRed, scene[enemy]); });
    };
    CHECK(is_spotted("hour = 12", '.', false));
    CHECK_FALSE(is_spotted("hour = 0", '.', false));
    CHECK(is_spotted("hour = 0", 'L', false));
    CHECK(is_spotted("hour = 0", '.', true));
}

TEST_CASE("a side remembers where it last saw an enemy and not where he went") {
    Scene scene("A.........B.#...\n............#...\n................", {.mod = {kBlanks}});
    scene.post(scene['A']);
    const auto enemy = scene.post(scene['B'], {.side = kBlue});
    scene.run(1);
    scene.order(order::Move{{enemy}, {15, 0}}, kBlue);
    scene.run(8);
    CHECK_FALSE(sight::is_in_sight(scene.game(), kRed, scene[enemy]));
    CHECK(sight::is_remembered(scene.game(), kRed, scene[enemy]));
    CHECK(sight::known_place(scene.game(), kRed, scene[enemy]) != scene[enemy].place());
}

TEST_CASE("spikes wound an enemy who crosses and their owner goes round") {
    const auto health_after = [](Side side) {
        Scene scene("A..s..B\n...s...\n...s...\n.......", {.legend = R"(s = { structure = "spikes" })"});
        const auto walker = scene.post(scene['A'], {.side = side});
        scene.order(order::Move{{walker}, on_top(scene['B'])}, side);
        REQUIRE(scene.run_until(10, [&] { return scene[walker].tile() == scene['B']; }));
        return scene[walker].health;
    };
    CHECK(health_after(kRed) == Health{100});
    CHECK(health_after(kBlue) < Health{100});
}

TEST_CASE("a route keeps to a trench near a known enemy and raiders shun a killing ground") {
    Scene scene(rows(1, std::string(40, '.')) + rows(1, std::string(40, 't')) + rows(18, std::string(40, '.')));
    const auto passes = [&](TilePos from, TilePos to, const path::Wariness& wary, TilePos tile) {
        const auto route = path::RouteFinder()
                               .find(scene.game(), path::on_foot(scene.game(), scene.game().rules.units.rows[0]),
                                     on_top(from), on_top(to), wary)
                               .value();
        return std::find(route.begin(), route.end(), tile) != route.end();
    };
    CHECK_FALSE(passes({0, 0}, {39, 0}, {}, {20, 1}));
    CHECK(passes({0, 0}, {39, 0}, {kRed, Place{20, 19}}, {20, 1}));
    CHECK(passes({0, 10}, {39, 10}, {kRaiders}, {20, 10}));
    wound(scene, raider(scene, {20, 10}), 500);
    scene.run(1);
    CHECK_FALSE(passes({0, 10}, {39, 10}, {kRaiders}, {20, 10}));
}

TEST_CASE("a group spreads along a trench and friends pass in it") {
    Scene scene(rows(3, std::string(14, '.')) + rows(1, std::string(14, 't')));
    Squad squad;
    for (int i = 0; i < 5; ++i) squad.push_back(scene.post({i, 0}));
    scene.order(order::Move{squad, {7, 3}});
    scene.run(15);
    std::set<TilePos> places;
    for (const auto id : squad) places.insert(scene[id].tile());
    CHECK(places == std::set<TilePos>{{5, 3}, {6, 3}, {7, 3}, {8, 3}, {9, 3}});
    scene.order(order::Move{{squad[0]}, {13, 3}});
    CHECK(scene.run_until(4, [&] { return scene[squad[0]].tile() == TilePos{13, 3}; }));
    scene.order(order::FormLine{squad, {0, 1}, {12, 1}});
    scene.run(15);
    for (const auto id : squad) CHECK((scene[id].tile().y == 1 && scene[id].tile().x % 3 == 0));
}

TEST_CASE("a soldier shoots away the cover that shields his enemy") {
    Scene scene("A.........GB");
    scene.post(scene['A'], {.side = kBlue});
    scene.post(scene['B'], {.stance = StanceOrder::prone});
    CHECK(scene.run_until(200, [&] { return scene.count_structures("gabion") == 0; }));
}

TEST_CASE("sappers breach a wall and fill a trench") {
    Scene scene(rows(9, "...............t..#..........."));
    scene.world().colony(kRed).home = {2, 4};
    raider(scene, {28, 4}, "sapper");
    CHECK(
        scene.run_until(60, [&] { return scene.count_structures("stone_wall") < 9 && !scene.game().sunken({15, 4}); }));
}

TEST_CASE("a hundred raiders outside a sealed base breach it") {
    Scene scene(rows(18, std::string(40, '.')) + "..................#####.................\n" +
                rows(3, "..................#...#.................") + "..................#####.................\n" +
                rows(18, std::string(40, '.')));
    scene.world().colony(kRed).home = {20, 20};
    for (int i = 0; i < 100; ++i) raider(scene, {i % 40, i / 40}, "fishfolk");
    CHECK(scene.run_until(200, [&] { return scene.count_structures("stone_wall") < 16; }));
}

TEST_CASE("riflemen advance by bounds and in fog go round by a flank") {
    const auto widest_swing = [](const std::string& keys) {
        Scene scene(rows(81, std::string(100, '.')), {.keys = keys, .mod = {kBlanks}});
        scene.world().colony(kRed).home = {10, 40};
        scene.order(order::HoldFire{{scene.post({10, 40})}});
        const std::array pair{raider(scene, {95, 39}), raider(scene, {95, 41})};
        int widest = 0;
        bool covered = false;
        scene.run_until(70, [&] {
            widest = std::max(widest, std::abs(scene[pair[0]].tile().y - 40));
            covered = covered || (scene[pair[0]].moving() && scene[pair[1]].aim);
            return false;
        });
        CHECK((covered || !keys.empty()));
        return widest;
    };
    CHECK(widest_swing("") < 10);
    CHECK(widest_swing(R"(weather = "foggy")") > 20);
}

}  // namespace
}  // namespace gabion::test
