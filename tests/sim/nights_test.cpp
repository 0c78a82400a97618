// What the seed draws for a game of nights, and what the player chooses between them.
#include "sim/scenario/nights.hpp"

#include <set>

#include "sim/game/edit.hpp"
#include "sim/game/fronts.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Scene five_nights(std::uint64_t seed) { return Scene(must(files::open_game({.source = "five-nights", .seed = seed}))); }

int head_count(const Wave& wave) {
    int count = 0;
    for (const Amount<UnitDef>& raiders : wave.raiders) count += raiders.count;
    return count;
}

void skip_to_dawn(Scene& scene) {
    const int dawns = scene.world().scenario.dawns;
    std::erase_if(scene.world().scenario.waves, [&](const Wave& wave) { return wave.night == dawns + 1; });
    REQUIRE(scene.run_until(500, [&] { return scene.world().scenario.dawns > dawns; }));
}

TEST_CASE("no two seeds have the same waves, and each has a hundred enemies") {
    std::set<std::string> games;
    std::set<TilePos> homes;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Scene scene = five_nights(seed);
        std::string waves;
        int enemies = 0;
        for (const Wave& wave : scene.world().scenario.waves) {
            waves += fmt::format("{} {} {};", wave.title, name_of(wave.from), head_count(wave));
            enemies += head_count(wave);
        }
        CHECK(scene.world().scenario.waves.size() == 15);
        CHECK(enemies >= 100);
        games.insert(waves);
        homes.insert(scene.world().colony(kRed).home);
    }
    CHECK(games.size() == 20);
    CHECK(homes.size() >= 15);
}

TEST_CASE("fixed waves come exactly as they are written") {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Scene scene(rows(9, std::string(60, '.')),
                    {.keys = R"(wave = [{ at_s = 1, from = "west", raiders = { fishfolk = 3 } },
            { at_s = 2, from = "north", raiders = { rifleman = 2 } }])",
                     .seed = seed});
        scene.post({30, 4});
        scene.run(3);
        std::string sent;
        for (const Wave& wave : scene.world().scenario.sent)
            sent += fmt::format("{} {} {};", wave.at / kSecond, name_of(wave.from), head_count(wave));
        CHECK(sent == "1 west 3;2 north 2;");
    }
}

TEST_CASE("played on, each night is a quarter more than the last") {
    const std::string scene = GABION_SOURCE "/tests/scenes/played-on.toml";
    const auto summary = cli_json({"run", scene, "--ticks", "47000"});
    std::vector<int> sizes;
    for (const auto& wave : summary["waves"]) sizes.push_back(wave["raiders"]["fishfolk"]);
    CHECK(sizes == std::vector{4, 5, 6, 8, 10});
}

TEST_CASE("every terrain but the fen has six to ten metres of relief") {
    for (const MapDef& map : base_rules().maps.rows) {
        for (std::uint64_t seed = 1; seed <= 5 && map.id != "fen"; ++seed) {
            const Game game = must(files::open_game({.source = "sandbox", .seed = seed, .terrain = map.id}));
            std::set<Millimetres> heights;
            for (const TilePos tile : game.world.bounds()) heights.insert(game.ground(tile));
            INFO(map.id << " seed " << seed);
            CHECK(*heights.rbegin() - *heights.begin() >= 6000_mm);
            CHECK(*heights.rbegin() - *heights.begin() <= 10'000_mm);
        }
    }
}

TEST_CASE("the squad is picked and named as the game opens") {
    Scene scene = five_nights(1);
    const Ref<UnitDef> marksman = scene.row<UnitDef>("marksman");
    scene.order(order::Rename{scene.listed(0).id, "Ada {0} %s"});
    scene.listed(0).arms[0].spare = 37;
    scene.order(order::Enlist{scene.listed(0).id, marksman});
    CHECK(scene.world().units.slots[0].arms[0].spare == 37);
    for (const Unit& unit : scene.world().units)
        CHECK((unit.kind == marksman) == (scene.game().rules[unit.name].name == "Ada {0} %s"));
    CHECK(scene.refusal(order::Enlist{scene.listed(1).id, marksman}) == "The squad may have at most 1 of that kind.");
    CHECK(scene.refusal(order::Rename{scene.listed(1).id, "\x1b[2J"}) != "");
    CHECK(scene.refusal(order::Rename{scene.listed(1).id, std::string(25, 'a')}) != "");
    scene.run(61);
    CHECK(scene.refusal(order::Enlist{scene.listed(1).id, scene.row<UnitDef>("pioneer")}) != "");
    CHECK(scene.game().audit().empty());
}

TEST_CASE("an offer costs goods or brings more of the enemy") {
    Scene scene = five_nights(1);
    const auto take = [&](const std::string& offer) {
        scene.world().colony(kRed).offers = {scene.row<OfferDef>(offer)};
        scene.order(order::Choose{scene.row<OfferDef>(offer)});
    };
    const auto coming = [&] {
        int count = 0;
        for (const Wave& wave : scenario::next_attack(scene.world().scenario)) count += head_count(wave);
        return count;
    };
    const int before = coming();
    take("volunteer");
    CHECK(coming() == before + 2);
    const int rations = scene.count_items("ration");
    take("marksman");
    CHECK(scene.count_items("ration") == rations - 4);
}

TEST_CASE("a shattered squad is offered relief, and may concede") {
    for (const int fallen : {0, 4}) {
        Scene scene = five_nights(2);
        for (int i = 0; i < fallen; ++i) remove_unit(scene.game(), scene.listed(i).id);
        scene.world().colony(kRed).fallen = fallen;
        skip_to_dawn(scene);
        const auto& offers = scene.world().colony(kRed).offers;
        CHECK(std::count(offers.begin(), offers.end(), scene.row<OfferDef>("relief")) == (fallen > 0 ? 1 : 0));
        scene.order(order::Concede{});
        scene.run(2);
        CHECK(scene.world().colony(kRed).outcome == Outcome::lost);
        CHECK(scenario::score_of(scene.game(), kRed) == 500 - 100 * fallen);
    }
}

TEST_CASE("an outpost keeps to itself by day, and attacks at dusk") {
    Scene scene = five_nights(3);
    skip_to_dawn(scene);
    std::erase_if(scene.world().scenario.waves, [](const Wave& wave) { return wave.night == 2; });
    const auto raiders = [&](bool raiding) {
        int count = 0;
        for (const Unit& unit : scene.world().units) count += unit.side == kRaiders && unit.raiding == raiding ? 1 : 0;
        return count;
    };
    scene.run(180);
    CHECK(raiders(false) == 3);
    CHECK(scene.count_events<event::ShotFired>() == 0);
    CHECK(scene.run_until(200, [&] { return raiders(true) == 3; }));
}

TEST_CASE("the side that the forecast names is dug first") {
    Scene scene = five_nights(42);
    const TilePos home = scene.world().colony(kRed).home;
    for (const TilePos way : kSides)
        scene.order(order::Dig{home + TilePos{way.x * 7 - way.y * 4, way.y * 7 - way.x * 4},
                               home + TilePos{way.x * 7 + way.y * 4, way.y * 7 + way.x * 4}});
    const auto is_waiting = [&](bool threatened) {
        for (const Plan& plan : scene.world().plans) {
            if (plan.work == WorkKind::dig &&
                (edge_toward(home, plan.place) == scene.world().scenario.waves.back().from) == threatened)
                return true;
        }
        return false;
    };
    CHECK(scene.run_until(70, [&] { return !is_waiting(true); }));
    CHECK(is_waiting(false));
}

TEST_CASE("no idol lies under the camp's first trenches") {
    for (std::uint64_t seed = 30; seed < 50; ++seed) {
        Scene scene = five_nights(seed);
        const Voxel idol = scene.row<MaterialDef>("idol");
        int idols = 0;
        for (const TilePos tile : scene.game().near(scene.world().colony(kRed).home, 20)) {
            for (const Voxel voxel : scene.world().land.voxels.column(tile)) idols += voxel == idol ? 1 : 0;
        }
        CHECK(idols == 0);
    }
}

TEST_CASE("builders leave the beacon its fuel") {
    Scene scene = five_nights(4);
    const TilePos home = scene.world().colony(kRed).home;
    scene.build("plank_wall", home + TilePos{-15, 8}, home + TilePos{15, 8});
    scene.build("plank_wall", home + TilePos{-15, -8}, home + TilePos{15, -8});
    scene.run(280);
    CHECK(scene.count_structures("plank_wall") > 10);
    CHECK(scene.world().colony(kRed).outcome == Outcome::running);
}

TEST_CASE("a run tells the story of its fight") {
    const std::string told = cli({"run", "skirmish", "--bot", "steady"}).out;
    CHECK(told.find("from the") != std::string::npos);
}

}  // namespace
}  // namespace gabion::test
