// The game says why: causes of wounds and deaths, the log, alerts, the preview and the limits.
#include <fmt/ranges.h>

#include "app/files/scene_file.hpp"
#include "sim/describe/alerts.hpp"
#include "sim/describe/combat_log.hpp"
#include "sim/describe/shots.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/people/character.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

std::string alerts_of(Scene& scene) {
    std::string all;
    for (const describe::Alert& alert : describe::alerts_for(scene.game(), kRed)) all += alert.text + '\n';
    return all;
}

std::vector<std::string> preview(Scene& scene, Id<Unit> from, Id<Unit> to) {
    const combat::Shot shot = combat::shot_at(scene.game(), scene[from], scene[from].stance,
                                              scene.row<WeaponDef>("rifle"), scene[to], scene[to].stance);
    return describe::shot_odds(scene.game(), shot, combat::trace_shot(scene.game(), shot));
}

TEST_CASE("a man who bleeds to death was killed by whoever threw the grenade") {
    Scene scene(rows(3, std::string(16, '.')), {.mod = {table("weapons", "id,spread_pct,ignite_pct\ngrenade,0,0")}});
    const auto thrower = scene.post({0, 1}, {.kind = "colonist"});
    const auto victim = scene.post({12, 1}, {.kind = "colonist", .side = kBlue, .stance = StanceOrder::prone});
    scene[thrower].holds_fire = scene[victim].holds_fire = true;
    scene[victim].health = Health{70};
    scene.order(order::Throw{{thrower}, {12, 1}, scene.row<WeaponDef>("grenade")});
    REQUIRE(scene.run_until(300, [&] { return !scene.world().units.holds(victim); }));
    const Cause cause = scene.world().colony(kBlue).roll.at(0).cause;
    CHECK(describe::manner_of_death(base_rules(), cause) ==
          "bled to death from " + people::name_of(scene.game(), scene[thrower]) + "'s grenade");
    CHECK(scene.world().deaths.at(0).cause.author.id == thrower);
}

TEST_CASE("accidents have their causes too") {
    const auto cause_of_death = [](Scene scene, const std::function<void(Scene&, Id<Unit>)>& doom) {
        const auto victim = scene.post({0, 0}, {.kind = "colonist"});
        scene[victim].health = Health{3};
        doom(scene, victim);
        scene.run(20);
        return describe::manner_of_death(base_rules(), scene.world().deaths.at(0).cause);
    };
    CHECK(cause_of_death(Scene("."), [](Scene& scene, Id<Unit>) { scene.order(order::Ignite{{0, 0}}); }) ==
          "was killed by fire");
    CHECK(cause_of_death(Scene("."), [](Scene& scene, Id<Unit> id) { scene[id].at.z += kTileSide * 3; }) ==
          "was killed by a fall");
    CHECK(cause_of_death(Scene(".s.", {.legend = "s = { structure = \"spikes\" }"}), [](Scene& scene, Id<Unit> id) {
              scene.order(order::Move{{id}, {2, 0}});
          }) == "was killed by the spikes");
}

TEST_CASE("the log leads with deaths, and counts the misses") {
    Scene scene("A......................GB");
    const auto shooter = scene.post(scene['A']);
    const auto victim = scene.post(scene['B'], {.kind = "fishfolk", .side = kBlue});
    scene[shooter].arms[0].spare = 900;
    REQUIRE(scene.run_until(900, [&] { return !scene.world().units.holds(victim); }));
    describe::CombatLog log;
    for (const Event& event : scene.events) log.add(scene.game(), kRed, event);
    const auto lines = log.lines(scene.world().tick);
    CHECK(lines.front().text == "Fishfolk was killed by a rifleman's rifle");
    CHECK(lines.size() <= 4);
    REQUIRE(log.misses().size() == 1);
    CHECK(log.misses()[0].starts_with("Our misses: "));
}

TEST_CASE("shelling, fire, a lost workshop and the last of the scrap each raise an alert with its remedy") {
    Scene scene(rows(2, "............") + "......w.....\n" + rows(2, "............"),
                {.legend = "w = { structure = \"workshop\" }"});
    scene.post({0, 0});
    scene.stock({0, 4}, "timber", 5);
    CHECK(alerts_of(scene).find("too little scrap for ammunition. For more, dig iron ore") != std::string::npos);
    scene.order(order::Ignite{{7, 2}});
    scene.run(1);
    CHECK(alerts_of(scene).starts_with("Fire in the camp!"));
    for (int shell = 0; shell < 3; ++shell) scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {6, 2}});
    scene.run(2);
    CHECK(alerts_of(scene).starts_with("We are being shelled."));
    scene.run(60);
    CHECK(alerts_of(scene) == "A workshop has been destroyed. Build another.\n");
}

TEST_CASE("the preview lists every cause, the greatest first") {
    Scene scene("A...........GB");
    const auto shooter = scene.post(scene['A']);
    people::set_level(scene[shooter].character, Skill::shooting, 1);
    const auto lines =
        preview(scene, shooter, scene.post(scene['B'], {.side = kBlue, .stance = StanceOrder::kneeling}));
    REQUIRE(lines.size() == 5);
    CHECK(lines[1].starts_with("Gabion: 25% pass"));
    CHECK(lines[2].starts_with("Range: 13 m for a rifle"));
    CHECK(fmt::to_string(fmt::join(lines, "\n")).find("Skill: spread +12%") != std::string::npos);
}

TEST_CASE("the preview says what hides a target") {
    for (const auto& [letter, words] : {std::pair{'g', "long grass"}, {'~', "fog or smoke"}}) {
        Scene scene(std::string(20, letter));
        const auto shooter = scene.post({0, 0}, {.stance = StanceOrder::prone});
        CHECK(preview(scene, shooter, scene.post({19, 0}, {.side = kBlue, .stance = StanceOrder::prone})).at(0) ==
              std::string("Lost to sight in ") + words);
    }
}

TEST_CASE("a gun's figures follow the skill of whoever would hold it") {
    Scene scene("..");
    const auto figures = [&](const char* kind, const char* gun) {
        return describe::figures_of(scene.game(), scene[scene.post({0, 0}, {.kind = kind})], scene.row<WeaponDef>(gun));
    };
    CHECK(figures("marksman", "rifle").far_chance > figures("rifleman", "rifle").far_chance);
    CHECK(figures("rifleman", "machine_gun").shots_a_minute > 3 * figures("rifleman", "rifle").shots_a_minute);
    CHECK_FALSE(figures("rifleman", "pistol").far_chance.has_value());
}

TEST_CASE("a scenario that asks for too many units is refused, however it asks") {
    for (const std::string& list : {rows(11, "[[garrison]]\nunits = { rifleman = 10000 }"),
                                    "colonies = 4\n" + rows(3, "[[garrison]]\nunits = { rifleman = 10000 }"),
                                    rows(3, "[[army]]\nfrom = \"east\"\nstrength = 50000\nmix = { rifleman = 1 }"),
                                    rows(11, "[[wave]]\nat_s = 1\nfrom = \"east\"\nraiders = { fishfolk = 10000 }")}) {
        const auto opened = scenario::open_game(
            base_rules(), must(files::parse_scene("terrain = \"downs\"\n" + list, "many", base_rules())));
        REQUIRE_FALSE(opened.has_value());
        CHECK(opened.error().ends_with("units in all, and the limit is 100000"));
    }
}

TEST_CASE("an order past the limit of plans is refused") {
    Scene scene(rows(320, std::string(320, '.')));
    scene.post({0, 0});
    const auto square = [](int index) {
        const TilePos low{index % 5 * 64, index / 5 * 64};
        return order::Dig{low, low + TilePos{63, 63}};
    };
    for (int index = 0; index < 24; ++index) scene.order(square(index));
    CHECK(scene.refusal(square(24)) == "A game holds at most 100000 plans. Cancel some, or wait.");
}

}  // namespace
}  // namespace gabion::test
