#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "sim/scenario/veterans.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

namespace gabion::test {
namespace {

constexpr int kMissions = 6;
constexpr int kHour = 3600;

std::string mission_id(int number) { return fmt::format("campaign/{}", number); }

Scene idle_mission(int number) { return Scene(must(files::open_game({.source = mission_id(number)}))); }

std::string recorded_orders(int number) {
    return contents(fmt::format(GABION_SOURCE "/tests/campaign/{}.toml", number));
}

Scene played_mission(int number) {
    const files::Path path = must(files::find_scenario(mission_id(number), must(files::find_content({}))));
    const auto setup = must(files::parse_scene(contents(path) + recorded_orders(number), "mission", base_rules()));
    return Scene(must(scenario::open_game(base_rules(), setup)));
}

Outcome play_out(Scene& scene) {
    scene.run_until(kHour, [&] { return scene.world().over(); });
    return scene.world().colony(kRed).outcome;
}

TEST_CASE("each mission is won by its recorded orders in 10 to 25 minutes") {
    for (int number = 1; number <= kMissions; ++number) {
        CAPTURE(number);
        for (const std::string_view cheat : {"bombard", "ignite", "place_", "trigger", "side ="})
            CHECK(recorded_orders(number).find(cheat) == std::string::npos);
        Scene scene = played_mission(number);
        CHECK(play_out(scene) == Outcome::won);
        CHECK(scene.world().tick >= kSecond * 600);
        CHECK(scene.world().tick <= kSecond * 1500);
        const std::vector<Objective>& objectives = scene.world().script.objectives;
        CHECK(std::any_of(objectives.begin(), objectives.end(), std::mem_fn(&Objective::is_optional)));
        CHECK(scene.audit() == "");
    }
}

TEST_CASE("each mission is lost within an hour by doing nothing") {
    for (int number = 1; number <= kMissions; ++number) {
        CAPTURE(number);
        Scene scene = idle_mission(number);
        CHECK(play_out(scene) == Outcome::lost);
    }
}

/// The twin is saved and loaded that often, and the original never.
void expect_reloading_to_change_nothing(int number, int period) {
    CAPTURE(number);
    Scene original = played_mission(number);
    std::optional<Scene> twin(played_mission(number));
    while (!original.world().over() && original.world().tick < kSecond * kHour) {
        twin.emplace(must(persist::read_save(must(persist::write_save(twin->game(), {})))).game);
        for (Scene* scene : {&original, &*twin})
            scene->simulation.run_turn({.ticks = static_cast<std::uint8_t>(period)});
        REQUIRE(world_checksum(twin->world()) == world_checksum(original.world()));
    }
    CHECK(twin->world().colony(kRed).outcome == Outcome::won);
}

TEST_CASE("a mission that is saved and loaded again and again goes on alike") {
    expect_reloading_to_change_nothing(1, 113);
}

TEST_CASE("every mission goes on alike from saves all through it" * doctest::test_suite("soak") * doctest::skip()) {
    for (int number = 1; number <= kMissions; ++number) expect_reloading_to_change_nothing(number, 7);
}

TEST_CASE("a late joiner has the objectives and all that was said") {
    Party party;
    party.open(played_mission(1).game(), {.players = 1, .speed = 4, .length = kSecond * 120});
    REQUIRE(party.play_until([&] { return party[0].game().world.tick > kSecond * 70; }));
    party.join();
    REQUIRE(party.play_until([&] { return party[1].has_game(); }));
    const Script& script = party[1].game().world.script;
    CHECK(script.objectives.at(0).id == "hold");
    CHECK(script.messages.at(0).tick < kSecond);
    party.expect_one_ending();
}

TEST_CASE("survivors go on to the next mission with their wounds and their kit") {
    Scene first = idle_mission(1);
    Unit& veteran = first.listed(0);
    const Ref<ItemDef> vest = first.row<ItemDef>("vest");
    veteran.worn = {vest};
    veteran.health -= Health{40};
    veteran.effects = {{first.row<EffectDef>("lame"), {}}};
    const Ref<NameDef> dead = first.listed(1).name;
    first.game().pending.hits.push_back({first.listed(1).id, Health{9999}, {Harm::hunger}});
    first.simulation.step();
    REQUIRE_FALSE(first.is_alive(1));

    Scene second = idle_mission(2);
    const std::size_t strength = second.world().units.size();
    scenario::carry_over(second.game(), first.game());
    CHECK(second.world().units.size() == strength);
    int found = 0;
    for (const Unit& unit : second.world().units) {
        CHECK(unit.name != dead);
        if (unit.name != veteran.name) continue;
        ++found;
        CHECK(unit.worn == std::vector{vest});
        CHECK(unit.health < second.game().rules[unit.kind].health);
        CHECK(unit.effects.size() == 1);
    }
    CHECK(found == 1);
    CHECK(second.audit() == "");
}

TEST_CASE("a veteran takes no specialist's place, and none of his tags") {
    const Scene before(".....", {.keys = "garrison = [{ units = { colonist = 4 } }]"});
    Scene next(".....", {.keys = R"(unit = [{ kind = "marksman", at = [0, 0], tag = ["squad", "captain"] },
                                            { kind = "colonist", at = [1, 0], tag = "squad" }])"});
    scenario::carry_over(next.game(), before.simulation.game());
    CHECK(next.listed(0).kind == next.row<UnitDef>("marksman"));
    CHECK(next.world().script.tags.at(0).units.size() == 5);
    CHECK(next.world().script.tags.at(1).units.size() == 1);
}

TEST_CASE("a mod's campaign is played from the command line, one mission after another") {
    const Scratch folder;
    const std::string mission = R"(map = "....."
unit = [{ kind = "colonist", at = [0, 0] }]
objective = [{ id = "wait", text = "Wait" }]
trigger = [{ when = { after_s = 1 }, then = [{ do = "complete", objective = "wait" }, { do = "add", counter = "n", count = 2 }, { do = "say", text = "Done." }, { do = "win" }] }]
)";
    folder.write("m/scenarios/one.toml", "seed = 1\n" + mission);
    folder.write("m/scenarios/two.toml", "seed = 2\n" + mission);
    folder.write("m/campaigns/short.toml", "missions = ['one', 'two']");
    const Words with_mod{"--mod", folder / "m"};
    const Json first = cli_json(Words{"run", "short/1", "--save", folder / "1.save"} + with_mod);
    CHECK(first["outcome"] == "won");
    CHECK(first["objectives"][0]["state"] == "done");
    CHECK(first["counters"]["n"] == 2);
    CHECK(first["messages"][0]["text"] == "Done.");
    const Json fresh = cli_json(Words{"run", "short/2"} + with_mod);
    const Json second = cli_json(Words{"run", "short/2", "--after", folder / "1.save"} + with_mod);
    CHECK(fresh["units"][0]["name"] != first["units"][0]["name"]);
    CHECK(second["units"][0]["name"] == first["units"][0]["name"]);
}

}  // namespace
}  // namespace gabion::test
