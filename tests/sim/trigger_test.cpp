#include "app/files/scene_file.hpp"
#include "sim/describe/story.hpp"
#include "sim/scenario/arrivals.hpp"
#include "sim/sight/knowledge.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr std::string_view kCourier = R"(
areas.ford = { from = [20, 2], to = [22, 4] }
areas.camp = { from = [0, 0], to = [4, 6] }
unit = [{ kind = "colonist", at = [1, 3], tag = "courier", drafted = true }]
)";

/// A courier in his camp, on a level field with a ford at the far end.
Scene courier_scene(const std::string& keys, const std::string& legend = "", const std::string& middle = "") {
    const std::string margin = rows(3, std::string(30, '.'));
    return Scene(fmt::format("{}{:.<30}\n{}", margin, middle, margin),
                 {.keys = std::string(kCourier) + keys, .legend = legend});
}

/// The same, with a trigger that counts in `n` each time that the condition comes true.
Scene watching_for(const std::string& condition, const std::string& keys = "") {
    return courier_scene(fmt::format(
        "{}\ntrigger = [{{ when = [{}], then = [{{ do = 'add', counter = 'n' }}], repeat = true }}]", keys, condition));
}

Scene doing(const std::string& actions, const std::string& keys = "") {
    Scene scene = courier_scene(fmt::format("{}\ntrigger = [{{ then = [{}] }}]", keys, actions));
    scene.run(1);
    return scene;
}

int counted(Scene& scene, std::string_view id = "n") {
    for (const Counter& counter : scene.world().script.counters) {
        if (counter.id == id) return counter.count;
    }
    FAIL("there is no such counter");
    return 0;
}

void send_courier(Scene& scene, TilePos to) {
    scene.order(order::Move{{scene.listed(0).id}, on_top(to)});
    REQUIRE(scene.run_until(60, [&] { return scene.listed(0).tile() == to; }));
    scene.run(1);
}

Problems problems_of_scene(const std::string& text) { return files::read_scene(text, "m.toml", base_rules()).problems; }

TEST_CASE("a courier who reaches the ford speaks and wins") {
    Scene scene = courier_scene(R"(
order = [{ tick = 1, do = "move", tag = "courier", to = "ford" }]
objective = [{ id = "cross", text = "Bring the courier to the ford" }]
trigger = [
  { when = [{ tag = "courier", in = "ford" }], then = [
    { do = "say", speaker = "courier", text = "Wet, but {across} 100%s." },
    { do = "complete", objective = "cross" },
    { do = "win" },
  ] },
  { when = [{ gone = "courier" }], then = [{ do = "lose" }] },
]
)");
    const Script& script = scene.world().script;
    REQUIRE(scene.run_until(60, [&] { return scene.world().over(); }));
    CHECK(scene.listed(0).tile().x == 20);
    CHECK(scene.world().colony(kRed).outcome == Outcome::won);
    CHECK(script.objectives.at(0).state == ObjectiveState::done);
    REQUIRE(script.messages.size() == 1);
    CHECK(script.messages[0].text == "Wet, but {across} 100%s.");
    CHECK(script.messages[0].speaker.id == scene.listed(0).id);
}

TEST_CASE("a trigger fires once unless it repeats, and then once each time") {
    for (const bool repeats : {false, true}) {
        Scene scene = courier_scene(fmt::format(
            "trigger = [{{ when = {{ side = 1, in = 'ford' }}, then = {{ do = 'add', counter = 'n' }}, repeat = {} }}]",
            repeats));
        for (const TilePos to : {TilePos{21, 3}, {22, 3}, {15, 3}, {21, 3}}) send_courier(scene, to);
        CHECK(counted(scene) == (repeats ? 2 : 1));
    }
}

TEST_CASE("a condition that must last starts again when it is broken") {
    Scene scene = watching_for("{ tag = 'courier', in = 'ford', for_s = 10 }");
    send_courier(scene, {20, 3});
    scene.run(5);
    send_courier(scene, {18, 3});
    send_courier(scene, {20, 3});
    scene.run(7);
    CHECK(counted(scene) == 0);
    scene.run(3);
    CHECK(counted(scene) == 1);
}

TEST_CASE("each condition waits for its own cause") {
    struct Case {
        std::string condition;
        Command cause;
        std::string keys{};
    };
    const Rules& rules = base_rules();
    const Place ford{21, 3};
    const order::Move to_ford{{{0, 1}}, ford};
    const std::vector<Case> cases{
        {"{ not = { tag = 'courier', in = 'camp' } }", to_ford},
        {"{ any = [{ after_s = 999 }, { side = 1, in = 'ford' }] }", to_ford},
        {"{ all = [{ after_s = 1 }, { side = 1, in = 'ford' }] }", to_ford},
        {"{ side = 1, in = 'camp', at_most = 0 }", to_ford},
        {"{ stock = 'timber', in = 'ford', at_least = 5 }", order::PlaceItem{rules.items.find("timber"), ford, 5}},
        {"{ structure = 'gabion', in = 'ford' }", order::PlaceStructure{rules.structures.find("gabion"), ford}},
        {"{ water_m = 0.1, in = 'ford' }", order::PlaceWater{ford, 2000_mm, 6000_mm}},
        {"{ dug_m = 0.25, in = 'ford' }", order::Bombard{rules.weapons.find("mortar"), ford}},
        {"{ seen = 'courier', by = 2 }", order::PlaceUnit{rules.units.find("levy"), ford, kBlue}},
        {"{ gone = 'courier' }", order::Bombard{rules.weapons.find("great_mine"), {1, 3}}},
        {"{ night = 1 }", order::CallNight{},
         "clock = true\nwave = [{ night = 1, at_s = 200, from = 'east', raiders = { levy = 1 } }]"},
    };
    for (const Case& each : cases) {
        CAPTURE(each.condition);
        Scene scene = watching_for(each.condition, each.keys);
        scene.run(3);
        CHECK(counted(scene) == 0);
        scene.order(each.cause);
        CHECK(scene.run_until(90, [&] { return counted(scene) == 1; }));
    }
}

TEST_CASE("a tagged structure is gone when it has been destroyed") {
    Scene scene = courier_scene("trigger = [{ when = { gone = 'gun' }, then = { do = 'win' } }]",
                                "Z = { structure = 'crate', side = 0, tag = 'gun' }", ".........................Z");
    scene.run(3);
    REQUIRE_FALSE(scene.world().over());
    for (int shell = 0; shell < 6; ++shell) scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {25, 3}});
    CHECK(scene.run_until(20, [&] { return scene.world().colony(kRed).outcome == Outcome::won; }));
}

TEST_CASE("a raider who gets away is beaten but not gone") {
    Scene scene = courier_scene(R"(trigger = [
  { then = { do = "spawn", units = { levy = 1 }, in = "ford", side = 0, tag = "captain" } },
  { when = { beaten = "captain" }, then = { do = "add", counter = "n" } },
  { when = { gone = "captain" }, then = { do = "add", counter = "dead" } },
])");
    scene.simulation.step();
    scene.listed(1).routed = scene.listed(1).has_quit = true;
    REQUIRE(scene.run_until(60, [&] { return !scene.is_alive(1); }));
    scene.run(2);
    CHECK(counted(scene) == 1);
    CHECK(counted(scene, "dead") == 0);
}

TEST_CASE("enemies who are spawned as the last one falls keep the game going") {
    Scene scene = courier_scene(R"(victory = "last_standing"
trigger = [{ when = { not = { opposed = 1 } }, then = { do = "spawn", units = { levy = 1 }, in = "ford", side = 0 } }])");
    scene.run(2);
    CHECK(scene.world().units.size() == 2);
    CHECK_FALSE(scene.world().over());
}

TEST_CASE("moving the clock on brings no timed wave forward") {
    Scene scene = doing("{ do = 'hour', hour = 22 }",
                        "clock = true\nwave = [{ at_s = 30, from = 'east', raiders = { levy = 1 } }]");
    scene.run(27);
    CHECK(scene.world().scenario.sent.empty());
    scene.run(3);
    CHECK(scene.world().scenario.sent.size() == 1);
}

TEST_CASE("an area under the ground stands for a place under the ground") {
    Scene scene("..u..", {.keys = R"(areas.cellar = { from = [2, 0], to = [2, 0], under = true }
unit = [{ kind = "colonist", at = "cellar" }])",
                          .legend = "u = { gallery_m = 3.5 }"});
    CHECK(scene.listed(0).place().is_under());
}

TEST_CASE("a side that is only spawned has no camp laid out for it") {
    const auto piles_with = [](const std::string& keys) {
        const std::string text = "terrain = 'downs'\nsize = 64\nareas.a = { from = [3, 3], to = [5, 5] }\n" + keys;
        return must(scenario::open_game(base_rules(), must(files::parse_scene(text, "", base_rules()))))
            .world.piles.size();
    };
    CHECK(piles_with("trigger = [{ then = { do = 'spawn', units = { levy = 1 }, in = 'a', side = 2 } }]") ==
          piles_with(""));
}

TEST_CASE("an order to a tag that only structures have is refused") {
    const Problems problems = problems_of_scene(R"(map = "..Z"
legend.Z = { structure = "crate", tag = "gun" }
trigger = [{ then = { do = "retreat", tag = "gun" } }])");
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].message.starts_with("no unit or vehicle has the tag"));
}

TEST_CASE("two triggers that set each other off cannot hold up a tick") {
    Scene scene = courier_scene(R"(trigger = [
  { when = { counter = "a", at_most = 0 }, then = [{ do = "set", counter = "a" }, { do = "add", counter = "n" }], repeat = true },
  { when = { counter = "a" }, then = { do = "set", counter = "a", count = 0 }, repeat = true },
])");
    scene.run(1);
    CHECK(counted(scene) >= 1);
    CHECK(counted(scene) <= kSecond.value);
}

TEST_CASE("a spawn is for any side, and its tag takes orders") {
    Scene scene = doing(R"({ do = "spawn", units = { rifleman = 3 }, in = "ford", side = 2, tag = "relief" },
                           { do = "move", tag = "relief", to = "camp" })",
                        "teams = [[1, 2]]");
    scene.run(40);
    int arrived = 0;
    for (const Unit& unit : scene.world().units) arrived += unit.side == kBlue && unit.tile().x < 6 ? 1 : 0;
    CHECK(arrived == 3);
    CHECK(scene.audit() == "");
}

TEST_CASE("spawning stops at its cap and says so") {
    const std::string thousand = "{ do = 'spawn', units = { levy = 1000 }, in = 'ford' },";
    std::string actions;
    for (int i = 0; i < 11; ++i) actions += thousand;
    Scene scene = courier_scene(fmt::format("trigger = [{{ then = [{}] }}]", actions));
    scene.run_until(1, [&] { return scene.world().units.size() > 1; });
    CHECK(scene.world().units.size() == kMostUnitsSpawned);
    CHECK(scene.notices().find("10000 units") != std::string::npos);
}

TEST_CASE("actions change the weather, the hour and who is at war") {
    Scene scene = doing(R"({ do = "weather", weather = "rain" }, { do = "hour", hour = 0 },
                           { do = "relation", side = 2, to = "allied" }, { do = "look", at = "ford" })");
    CHECK(scene.world().sky.weather == scene.row<WeatherDef>("rain"));
    CHECK(scene.world().scenario.opening_hour == Fixed{});
    CHECK(scene.world().relation(kRed, kBlue) == Relation::allied);
    CHECK(scene.count_events<event::Notice>() == 1);
}

TEST_CASE("an action starts a wave, and another shows it for a time") {
    Scene scene = doing(R"({ do = "place_structure", kind = "stone_wall", at = [2, 3] },
                           { do = "hold_fire", tag = "courier" },
                           { do = "spawn", units = { levy = 1 }, in = "ford", side = 0, raiding = false, tag = "spy" },
                           { do = "hold_fire", tag = "spy" },
                           { do = "reveal", in = "ford", for_s = 3 },
                           { do = "wave", from = "east", at_s = 20, raiders = { levy = 2 } })");
    CHECK(sight::is_in_sight(scene.game(), kRed, scene.listed(1)));
    scene.run(12);
    CHECK_FALSE(sight::is_in_sight(scene.game(), kRed, scene.listed(1)));
    CHECK(scene.world().scenario.sent.empty());
    scene.run(9);
    CHECK(scene.world().scenario.sent.size() == 1);
}

constexpr const char* kQuestion =
    "{ do = 'choice', text = 'Tea?', options = ['No', 'Yes', 'Rum'], counter = 'n', wait_s = 10 }";

TEST_CASE("a choice that nobody answers takes its first option") {
    Scene scene = doing(kQuestion);
    scene.run(8);
    CHECK(counted(scene) == 0);
    scene.run(2);
    CHECK(counted(scene) == 1);
    CHECK(scene.world().script.questions.empty());
}

TEST_CASE("of two answers in one turn only the first counts") {
    Scene scene = doing(fmt::format("{0}, {0}", kQuestion));
    CHECK(scene.refusal(order::Answer{1, 4}) != "");
    scene.simulation.run_turn({.orders = {{{}, kRed, 0, order::Answer{1, 3}}, {{}, kRed, 1, order::Answer{1, 2}}}});
    CHECK(counted(scene) == 3);
    CHECK(scene.world().script.questions.size() == 1);
}

TEST_CASE("without needs nobody grows hungry") {
    Scene scene = courier_scene("needs = false");
    scene.run(120);
    CHECK(scene.listed(0).needs.hunger == Fixed{});
}

TEST_CASE("every unknown name in a scenario is listed with its line") {
    const Problems problems = problems_of_scene(R"(map = "....."
areas.ford = { from = [0, 0], to = [1, 0] }
unit = [{ kind = "colonist", at = [0, 0], tag = "courier" }]
objective = [{ id = "cross", text = "Cross" }]
[[trigger]]
when = [{ tag = "curier", in = "ford" },
        { side = 1, in = "fjord" },
        { after_s = 3, untill = 4 }]
then = [{ do = "complete", objective = "cros" },
        { do = "sya", text = "Hello" }]
)");
    const std::vector<std::tuple<int, std::string, Severity>> expected{{4, "nothing completes", Severity::warning},
                                                                       {6, "courier", Severity::error},
                                                                       {7, "fjord", Severity::error},
                                                                       {8, "untill", Severity::error},
                                                                       {9, "cross", Severity::error},
                                                                       {10, "say", Severity::error}};
    REQUIRE_MESSAGE(problems.size() == expected.size(), describe_problems(problems));
    for (std::size_t each = 0; const auto& [line, words, severity] : expected) {
        const Problem& problem = problems[each++];
        CAPTURE(problem.message);
        CHECK(problem.line == line);
        CHECK(problem.message.find(words) != std::string::npos);
        CHECK(problem.severity == severity);
    }
}

TEST_CASE("a faction spends its points on its own roster") {
    const Rules& rules = base_rules();
    for (const FactionDef& faction : rules.factions.rows) {
        CAPTURE(faction.id);
        const scenario::Force force = scenario::raise_force(rules, rules.factions.ref(faction), 400);
        int spent = 0;
        for (const auto& [kind, count] : force.units) spent += rules[kind].cost * count;
        for (const auto& [kind, count] : force.vehicles) spent += rules[kind].cost * count;
        CHECK(spent <= 400);
        CHECK(spent > 380);
        CHECK(force.vehicles.empty() == faction.machines.empty());
    }
}

TEST_CASE("the shoal comes out of the water, the regulars dig, and the engineers mine") {
    struct Conduct {
        bool came_from_water = false;
        int tiles_dug = 0;
        std::size_t galleries = 0;
    };
    const auto conduct_of = [](const std::string& faction) {
        const std::string field = rows(12, std::string(110, '.'));
        const std::string keys = fmt::format(R"(needs = false
home = [8, 14]
unit = [{{ kind = "rifleman", at = [8, 14], drafted = true, health = 9999 }}]
wave = [{{ at_s = 1, from = "east", faction = "{}", points = 70 }}])",
                                             faction);
        Scene scene(field + rows(5, std::string(60, '.') + "wwwww" + std::string(45, '.')) + field,
                    {.keys = keys, .legend = "w = { height_m = -2, water_m = 1.9, material = 'rock' }"});
        REQUIRE(scene.run_until(5, [&] { return scene.world().units.size() > 1; }));
        Conduct conduct{scene.game().wading(scene.listed(1).place()) == Wading::deep};
        scene.run(200);
        for (const TilePos tile : scene.world().bounds())
            conduct.tiles_dug += scene.game().level(tile) + 4 == scene.world().land.grade[tile] ? 1 : 0;
        conduct.galleries = scene.world().land.galleries.entries.size();
        return conduct;
    };
    const Conduct shoal = conduct_of("shoal");
    const Conduct regulars = conduct_of("regulars");
    const Conduct engineers = conduct_of("engineers");
    CHECK((shoal.came_from_water && !regulars.came_from_water && !engineers.came_from_water));
    CHECK(shoal.tiles_dug == 0);
    CHECK(regulars.tiles_dug > 5);
    CHECK(shoal.galleries + regulars.galleries == 0);
    CHECK(engineers.galleries > 0);
}

}  // namespace
}  // namespace gabion::test
