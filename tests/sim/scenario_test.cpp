// Whole games. The suite "soak" holds the balance figures, and runs only when it is asked for.
#include <map>
#include <set>

#include "app/bot/bot.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/describe/activity.hpp"
#include "sim/game/sky.hpp"
#include "sim/scenario/lessons.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

TEST_CASE("a lesson in cover counts gabions, and not the beacon") {
    Scene scene("K.G.G\n", {.legend = "K = { structure = 'beacon' }"});
    CHECK(scenario::lesson_progress(scene.game(), {.text = "Build", .goal = Goal::cover, .count = 4, .mark = {}}) == 2);
}

struct Ending {
    Outcome outcome = Outcome::running;
    int night = 0;
    int fallen_in_first_night = 0;
    int minutes = 0;
    int minutes_with_shots = 0;
};

/// Plays every side, auditing as it goes. Nobody may starve for long while there is food that he could get.
Ending play(Scene& scene, std::optional<bot::Denial> steady, int seconds = 2700) {
    std::map<Id<Unit>, int> starving;
    std::set<int> loud_minutes;
    int fallen_in_first_night = 0;
    for (int second = 0; second < seconds && !scene.world().over(); second += 2) {
        for (Side side = kFirstSide; steady && side <= kLastSide && scene.world().colony(side).present; ++side.value) {
            for (const Command& command : bot::steady_orders(scene.game(), side, *steady))
                scene.simulation.execute({{}, side, 0, command});
        }
        scene.events.clear();
        scene.run(2);
        if (scene.count_events<event::ShotFired>() > 0) loud_minutes.insert(second / 60);
        if (scene.world().scenario.dawns == 0) fallen_in_first_night = scene.world().colony(kRed).fallen;
        if (second % 60 == 0) REQUIRE(scene.game().audit().empty());
        for (const Unit& unit : scene.world().units) {
            const bool neglects = unit.needs.hunger == kOne && unit.able() &&
                                  colony::GoodsFinder(scene.game(), unit).nearest_where([](const ItemDef& item) {
                                      return item.nourishes > Fixed{};
                                  }) != nullptr;
            starving[unit.id] = neglects ? starving[unit.id] + 2 : 0;
            REQUIRE_MESSAGE(
                starving[unit.id] < 120,
                fmt::format("{} at tick {}", describe::activity(scene.game(), unit), scene.world().tick.value));
        }
    }
    return {scene.world().colony(kRed).outcome, nights_begun(scene.world(), scene.game().rules), fallen_in_first_night,
            1 + scene.world().tick / (kSecond * 60), static_cast<int>(loud_minutes.size())};
}

Scene open(const std::string& id, std::uint64_t seed) {
    return Scene(must(files::open_game({.source = id, .seed = seed})));
}

/// A colony on level ground, with a day to prepare for those raiders.
Scene awaiting(const std::string& raiders, const std::string& weather) {
    const std::string level(80, '.');
    Scene scene(rows(20, level) + std::string(20, '.') + 'L' + std::string(59, '.') + '\n' + rows(20, level),
                {.keys = fmt::format("victory = 'beacon'\nclock = true\nhour = 6\nweather = ['{}']\n"
                                     "wave = [{{ night = 1, from = 'east', raiders = {} }}]",
                                     weather, raiders),
                 .legend = "L = { structure = 'beacon' }"});
    for (int i = 0; i < 6; ++i) scene.post({18 + i, 22}, {.kind = "colonist", .drafted = false});
    for (int i = 0; const char* item : {"timber", "timber", "timber", "ration", "ammunition", "scrap"})
        scene.stock({18 + i++, 18}, item, 40);
    return scene;
}

TEST_CASE("the bot pumps out its trench in rain") {
    Scene scene = awaiting("{ fishfolk = 2 }", "rain");
    play(scene, bot::Denial::none, 280);
    CHECK(scene.count_structures("pump") > 0);
    for (const Place place : PlacesIn(scene.world().bounds())) REQUIRE(scene.game().wading(place) < Wading::waist);
}

TEST_CASE("the bot digs a dugout against a mortar, and a counter-mine against miners") {
    Scene shelled = awaiting("{ mortarman = 1 }", "clear");
    play(shelled, bot::Denial::none, 280);
    CHECK(shelled.world().land.galleries.entries.size() >= 5);

    Scene mined = awaiting("{ miner = 3 }", "clear");
    play(mined, bot::Denial::none, 280);
    CHECK(mined.count_structures("listening_post") == 1);
    CHECK(mined.count_structures("mine_charge") == 1);
    play(mined, bot::Denial::none, 200);
    CHECK(mined.world().colony(kRaiders).fallen > 0);
    CHECK(mined.world().colony(kRed).fallen == 0);
}

const Staging kOneNight{.keys =
                            "victory = \"beacon\"\nclock = true\nhour = 8\nwave = [{ night = 1, from = \"east\", "
                            "raiders = { fishfolk = 4 } }]",
                        .legend = R"(L = { structure = "beacon" })"};

TEST_CASE("six can dig twenty tiles of trench and eat and rest before the first attack") {
    Scene scene = open("five-nights", 1);
    const TilePos home = scene.world().colony(kRed).home;
    scene.order(order::Dig{home + TilePos{7, -10}, home + TilePos{7, 9}});
    std::set<Id<Unit>> fed;
    std::set<Id<Unit>> rested;
    REQUIRE(scene.run_until(400, [&] {
        for (const Unit& unit : scene.world().units) {
            if (unit.job.personal == PersonalJob::eat && !unit.job.pile) fed.insert(unit.id);
            if (unit.side == kRed && unit.needs.tiredness == Fixed{}) rested.insert(unit.id);
        }
        return scene.game().caches.headcount[kRaiders.value] > 0;
    }));
    CHECK(fed.size() == 6);
    CHECK(rested.size() == 6);
    for (const Plan& plan : scene.world().plans) CHECK(plan.work != WorkKind::dig);
}

TEST_CASE("left alone and unraided a colony stays fed and rested and its beacon lit") {
    Scene scene = open("five-nights", 2);
    scene.world().scenario.waves.resize(1);
    scene.world().scenario.outposts.clear();
    CHECK(play(scene, std::nullopt, 2200).outcome == Outcome::running);
    CHECK(scene.world().units.size() == 6);
    for (const Unit& unit : scene.world().units)
        CHECK((unit.health == Health{100} && unit.needs.hunger < kOne && unit.needs.tiredness < kOne));
    CHECK(scene.count_items("ration") >= 6);
    CHECK(scene.count_items("ammunition") >= 20);
}

TEST_CASE("a called night is held until a dawn that brings a choice and can be played on") {
    Scene scene(rows(4, std::string(40, '.')) + "L" + std::string(39, '.'), kOneNight);
    for (int y = 0; y < 4; ++y) scene.post({3, y}, {.kind = "gunner"});
    scene.order(order::CallNight{});
    CHECK(scene.refusal(order::CallNight{}) != "");
    CHECK(scene.run_until(20, [&] { return scene.game().caches.headcount[kRaiders.value] > 0; }));
    REQUIRE(scene.run_until(200, [&] { return scene.world().over(); }));
    CHECK(scene.world().colony(kRed).outcome == Outcome::won);

    scene.order(order::PlayOn{});
    const auto offers = scene.world().colony(kRed).offers;
    REQUIRE(offers.size() == 3);
    const auto headcount = scene.game().caches.headcount[kRed.value];
    scene.order(order::Choose{offers[0]});
    CHECK(scene.game().caches.headcount[kRed.value] == headcount + 1);
    CHECK(scene.refusal(order::Choose{offers[1]}) != "");
    scene.run(2);
    REQUIRE(scene.world().scenario.waves.size() == 1);
    CHECK(scene.world().scenario.waves[0].raiders[0].count == 5);
}

TEST_CASE("a beacon that is broken or runs out of fuel loses the game") {
    for (const bool raided : {true, false}) {
        Scene scene("L...#.\n....##\n......\n......\n......", kOneNight);
        scene.post({5, 0});
        if (!raided) scene.world().scenario.waves[0].at = kSecond * 9000;
        REQUIRE(scene.run_until(500, [&] { return scene.world().over(); }));
        CHECK(scene.world().colony(kRed).outcome == Outcome::lost);
        CHECK(scene.count_structures("beacon") == (raided ? 0 : 1));
    }
}

TEST_CASE("difficulty scales the raids and the supplies") {
    const auto first_raid = [](const std::string& difficulty) {
        Scene scene(must(files::open_game({.source = "five-nights", .size = 64, .difficulty = difficulty})));
        return scene.world().scenario.waves.back().raiders[0].count * 1000 - scene.count_items("timber");
    };
    CHECK(first_raid("easy") < first_raid("normal"));
    CHECK(first_raid("normal") < first_raid("hard"));
}

TEST_CASE("a versus map is the same from every corner") {
    Scene scene(must(files::open_game({.source = "versus", .colonies = 4})));
    const TilePos corner = scene.world().bounds().high;
    const auto& footing = scene.game().caches.tiles.footing;
    int differences = 0;
    for (const TilePos tile : scene.world().bounds())
        differences += footing[tile] != footing[TilePos{corner.x - tile.x, tile.y}] ||
                               footing[tile] != footing[TilePos{tile.x, corner.y - tile.y}]
                           ? 1
                           : 0;
    CHECK(differences == 0);
    CHECK(scene.world().units.size() == 24);
    for (const Unit& unit : scene.world().units) {
        for (const SalvagePoint& point : scene.world().scenario.points)
            CHECK(scene.game().routes(unit).connects(unit.place(), point.place));
    }
}

TEST_CASE("nobody fires in the truce and then a held point drains the other side") {
    Scene scene("A..........B",
                {.keys = "victory = \"tickets\"\ntickets = 5\ntruce_s = 20\ntime_limit_s = 300\npoints = [[0, 0]]",
                 .mod = {table("weapons", "id,damage,suppression_pct\nrifle,0,0")}});
    const Id<Unit> red = scene.post(scene['A']);
    const Id<Unit> blue = scene.post(scene['B'], {.side = kBlue});
    for (const Command& breach :
         std::vector<Command>{order::Target{{red}, blue}, order::FireAt{{red}, on_top(scene['B'])},
                              order::Throw{{red}, on_top(scene['B']), scene.row<WeaponDef>("grenade")}})
        CHECK(scene.refusal(breach) == "The truce is not over.");
    scene.run(19);
    CHECK(scene.count_events<event::ShotFired>() == 0);
    CHECK(scene.world().colony(kBlue).tickets == 5);
    REQUIRE(scene.run_until(40, [&] { return scene.world().over(); }));
    CHECK(scene.count_events<event::ShotFired>() > 0);
    CHECK(scene.world().colony(kRed).outcome == Outcome::won);
}

TEST_CASE("the steady bot plays both kinds of game with sound caches") {
    Scene nights = open("five-nights", 3);
    CHECK(play(nights, bot::Denial::none, 1000).outcome == Outcome::running);
    CHECK(nights.count_structures("gabion") > 8);
    Scene versus = open("versus", 3);
    CHECK(play(versus, bot::Denial::none).outcome != Outcome::running);
}

TEST_SUITE("soak" * doctest::skip()) {
    struct Results {
        int won = 0;
        int lost = 0;
        int past_third_night = 0;
        int bereaved_at_once = 0;
        int quiet_games = 0;
    };

    Results play_twenty(const std::string& id, std::optional<bot::Denial> steady) {
        Results tally;
        std::string endings;
        for (std::uint64_t seed = first_seed(); seed < first_seed() + 20; ++seed) {
            INFO("seed " << seed);
            Scene scene = open(id, seed);
            const Ending ending = play(scene, steady);
            tally.won += ending.outcome == Outcome::won ? 1 : 0;
            tally.lost += ending.outcome == Outcome::lost ? 1 : 0;
            tally.past_third_night += ending.night > 3 ? 1 : 0;
            tally.bereaved_at_once += ending.fallen_in_first_night > 0 ? 1 : 0;
            tally.quiet_games += ending.minutes_with_shots * 4 < ending.minutes ? 1 : 0;
            endings += fmt::format(" {}{} ({}/{})", name_of(ending.outcome)[0], ending.night, ending.minutes_with_shots,
                                   ending.minutes);
        }
        MESSAGE("won " << tally.won << ", lost " << tally.lost << ", reached night four " << tally.past_third_night
                       << ", lost a man in night one " << tally.bereaved_at_once
                       << "; the last night (minutes with shots/all):" << endings);
        return tally;
    }

    TEST_CASE("doing nothing costs a man in the first night, and loses by the third") {
        const Results tally = play_twenty("five-nights", std::nullopt);
        CHECK(tally.bereaved_at_once >= 12);
        CHECK(tally.past_third_night <= 2);
    }

    TEST_CASE("steady wins some, and fights for a quarter of the time") {
        const Results tally = play_twenty("five-nights", bot::Denial::none);
        CHECK((tally.won >= 6 && tally.won <= 16));
        CHECK(tally.quiet_games == 0);
    }

    TEST_CASE("steady seldom wins with gabions and no trenches") {
        CHECK(play_twenty("five-nights", bot::Denial::trenches).won <= 2);
    }

    TEST_CASE("steady wins less often without pumps, dugouts and counter-mines") {
        CHECK(play_twenty("five-nights", bot::Denial::engineering).won <
              play_twenty("five-nights", bot::Denial::none).won);
    }

    TEST_CASE("steady seldom wins without crafting") {
        CHECK(play_twenty("five-nights", bot::Denial::crafting).won <= 2);
    }
}

}  // namespace
}  // namespace gabion::test
