// A contest for points. The suite "soak" holds its balance figures, and runs only when it is asked for.
#include "app/bot/steady.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/describe/story.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const std::string kLongField(60, '.');

Staging harmless(const std::string& keys) {
    return {.keys = "victory = \"tickets\"\n" + keys,
            .mod = {table("weapons", "id,damage,suppression_pct\nrifle,0,0")}};
}

TEST_CASE("a point that a raider stands on has to be fought for") {
    Scene scene(kLongField, harmless("tickets = 3\npoints = [[58, 0]]"));
    scene.post({0, 0});
    scene.post({58, 0}, {.side = kRaiders});
    scene.run(5);
    CHECK_FALSE(scene.world().over());
    REQUIRE(scene.run_until(30, [&] { return scene.world().over(); }));
    CHECK(scene.world().colony(kRed).outcome == Outcome::lost);
}

TEST_CASE("allies hold their points together, and a side that surrenders is left alone") {
    Scene scene(kLongField, harmless("tickets = 4\nteams = [[1, 2]]\npoints = [[0, 0], [20, 0], [40, 0]]"));
    for (const int side : {1, 2, 3}) scene.post({20 * (side - 1), 0}, {.side = Side{static_cast<Side::Stored>(side)}});
    scene.post({59, 0}, {.side = kLastSide});
    scene.simulation.execute({{}, kLastSide, 0, order::Concede{}});
    CHECK_FALSE(scene.game().hostile(kRed, kLastSide));
    REQUIRE(scene.run_until(40, [&] { return scene.world().over(); }));
    for (const Side side : {kRed, kBlue})
        CHECK(describe::fate_of(scene.world(), side, "We") == "We won, with 4 tickets left.");
    CHECK(describe::fate_of(scene.world(), Side{3}, "They") == "They ran out of tickets.");
    CHECK(describe::fate_of(scene.world(), kLastSide, "They") == "They surrendered.");
}

TEST_CASE("reinforcements come faster for points held, for being behind, and with the enemy at the door") {
    const auto men_sent = [](const std::string& rule, Side side) {
        Scene scene(kLongField, harmless("tickets = 20\npoints = [[0, 0]]\nreinforcements = { every_s = 20, most = 20, "
                                         "units = { recruit = 1 }, supplies = { ration = 1 }, " +
                                         rule + " }"));
        scene.post({0, 0});
        scene.post({50, 0}, {.side = kBlue});
        scene.world().colony(kRed).home = on_top({10, 0});
        scene.world().colony(kBlue).home = on_top({30, 0});
        scene.run(61);
        CHECK(scene.game().audit().empty());
        return scene.world().colony(side).reinforced;
    };
    CHECK(men_sent("point_pct = 100", kRed) == 6);
    CHECK(men_sent("point_pct = 100", kBlue) == 3);
    CHECK(men_sent("comeback_pct = 400", kRed) == 3);
    CHECK(men_sent("comeback_pct = 400", kBlue) >= 5);
    CHECK(men_sent("home_guard_pct = 100, home_m = 31", kBlue) == 6);
}

TEST_CASE("a colony with reinforcements is not beaten by a rush, and a winner's stock does not double") {
    Scene scene(must(files::open_game({.source = "versus", .size = 64, .truce_seconds = 0})));
    for (Unit& unit : scene.world().units) unit.downed = unit.side == kBlue;
    scene.game().caches = Caches(scene.world(), scene.game().rules);
    scene.run(2);
    CHECK(scene.world().colony(kBlue).outcome == Outcome::running);
    const std::size_t timber = scene.row<ItemDef>("timber").value;
    const std::int64_t before = colony::count_stock(scene.game(), kRed)[timber];
    scene.simulation.execute({{}, kBlue, 0, order::Concede{}});
    scene.run(1);
    REQUIRE(scene.world().over());
    CHECK(colony::count_stock(scene.game(), kRed)[timber] <= before);
}

TEST_CASE("three colonies are as far from one another and from the points, and can walk to them all") {
    for (const auto& [terrain, size] : {std::pair{"downs", 112}, {"crags", 64}, {"fen", 97}}) {
        Scene scene(must(files::open_game({.source = "versus", .size = size, .terrain = terrain, .colonies = 3})));
        std::vector<std::vector<int>> ways;
        for (Side side = kFirstSide; side.value <= 3; ++side.value) {
            std::vector<int>& own = ways.emplace_back();
            for (const SalvagePoint& point : scene.world().scenario.points)
                own.push_back(distance(scene.world().colony(side).home, point.place).value);
            std::sort(own.begin(), own.end());
            for (std::size_t each = 0; each < own.size(); ++each) CHECK(std::abs(own[each] - ways[0][each]) <= 1500);
        }
        for (const Unit& unit : scene.world().units) {
            for (const SalvagePoint& point : scene.world().scenario.points)
                CHECK(scene.game().routes(unit).connects(unit.place(), point.place));
        }
        CHECK(scene.game().audit().empty());
    }
}

TEST_CASE("teams that make no sense are refused by name") {
    for (const auto& [teams, cause] :
         {std::pair{"1+1", "at most once"}, {"1+5", "1+2,3+4"}, {"one", "1+2,3+4"}, {"1+2", "nobody"}}) {
        const auto game = files::open_game({.source = "versus", .size = 64, .teams = teams});
        REQUIRE_FALSE(game);
        CHECK_MESSAGE(game.error().find(cause) != std::string::npos, game.error());
    }
}

TEST_SUITE("soak" * doctest::skip()) {
    constexpr int kMatches = 40;

    struct Season {
        std::array<int, kSideCount> wins{};
        std::vector<int> seconds;
        int lead_changed = 0;
    };

    /// Whether the side with the most tickets was ever overtaken.
    bool has_lead_changed(const World& world) {
        std::optional<Side> leader;
        for (std::size_t moment = 0; moment < world.colony(kRed).history.size(); ++moment) {
            const auto tickets = [&](Side side) { return world.colony(side).history[moment].tickets; };
            std::vector<Side> sides;
            for (Side side = kFirstSide; side <= kLastSide && world.colony(side).present; ++side.value)
                sides.push_back(side);
            std::stable_sort(sides.begin(), sides.end(), [&](Side a, Side b) { return tickets(a) > tickets(b); });
            if (leader && tickets(sides[0]) > tickets(*leader)) return true;
            if (tickets(sides[0]) > tickets(sides[1])) leader = sides[0];
        }
        return false;
    }

    /// Odd sides play at the first level, and even ones at the second.
    Season play_season(int colonies, std::array<BotLevel, 2> levels = {BotLevel::normal, BotLevel::normal}) {
        Season season;
        for (std::uint64_t seed = first_seed(); seed < first_seed() + kMatches; ++seed) {
            Simulation simulation(must(files::open_game({.source = "versus", .seed = seed, .colonies = colonies})));
            const World& world = simulation.world();
            for (; !world.over(); simulation.step(), simulation.take_events()) {
                for (Side side = kFirstSide; is_due(world.tick, bot::kDecisionPeriod) && side.value <= colonies;
                     ++side.value) {
                    for (const Command& command :
                         bot::steady_orders(simulation.game(), side, {}, levels[1 - side.value % 2]))
                        simulation.execute({{}, side, 0, command});
                }
            }
            for (std::size_t side = 1; side < kSideCount; ++side)
                season.wins[side] += world.colonies[side].outcome == Outcome::won ? 1 : 0;
            season.seconds.push_back(world.tick / kSecond);
            season.lead_changed += has_lead_changed(world) ? 1 : 0;
        }
        std::sort(season.seconds.begin(), season.seconds.end());
        MESSAGE(fmt::format("{} colonies: median {} s, lead changed in {}, wins {} {} {} {}", colonies,
                            season.seconds[kMatches / 2], season.lead_changed, season.wins[1], season.wins[2],
                            season.wins[3], season.wins[4]));
        return season;
    }

    void expect_a_fair_match(int colonies) {
        const Season season = play_season(colonies);
        CHECK(season.seconds[kMatches / 2] >= 12 * 60);
        CHECK(season.lead_changed >= 15);
        for (int side = 1; side <= colonies; ++side)
            CHECK(std::abs(season.wins[side] * 100 / kMatches - 100 / colonies) <= 20);
    }

    TEST_CASE("versus of two lasts, swings and is fair") { expect_a_fair_match(2); }
    TEST_CASE("versus of three lasts, swings and is fair") { expect_a_fair_match(3); }
    TEST_CASE("versus of four lasts, swings and is fair") { expect_a_fair_match(4); }

    TEST_CASE("each level of the bot beats the one below") {
        CHECK(play_season(2, {BotLevel::hard, BotLevel::normal}).wins[1] >= 24);
        CHECK(play_season(2, {BotLevel::easy, BotLevel::normal}).wins[2] >= 24);
    }
}

}  // namespace
}  // namespace gabion::test
