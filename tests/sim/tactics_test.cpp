// What the ground does for a soldier, how a position is attacked, and how sides stand to each other.
#include "sim/commands/commands.hpp"
#include "sim/game/fronts.hpp"
#include "sim/scenario/victory.hpp"
#include "sim/sight/knowledge.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const Staging kWorks{.legend =
                         "P = { height_m = 0.5 }\nH = { height_m = -1.0, structure = \"head_cover\" }\n"
                         "w = { structure = \"wire\" }\nT = { structure = \"tripwire\" }"};

/// Hits in 2,000 shots from the first tile of a row at the last.
int hits_along(const std::string& row, StanceOrder shooter_stance, StanceOrder target_stance) {
    Scene scene(row, kWorks);
    const auto shooter = scene.post({0, 0}, {.stance = shooter_stance});
    const auto target = scene.post({static_cast<int>(row.size()) - 1, 0}, {.side = kBlue, .stance = target_stance});
    scene[shooter].holds_fire = scene[target].holds_fire = true;
    scene.run(3);
    return scene.fire(shooter, target, 2000, false).hits;
}

bool has_heard(const Scene& scene, const std::string& words) {
    return scene.notices().find(words) != std::string::npos;
}

TEST_CASE("a man at the lip of a trench is harder to hit than one who lies in the open") {
    const std::string between(17, '.');
    const int lying = hits_along("." + between + ".", StanceOrder::kneeling, StanceOrder::prone);
    const int entrenched = hits_along("." + between + "t", StanceOrder::kneeling, StanceOrder::standing);
    CHECK(entrenched > 0);
    CHECK(entrenched < lying);
}

TEST_CASE("a weapon that is rested on a lip hits more often") {
    const std::string beyond(18, '.');
    CHECK(hits_along("t" + beyond, StanceOrder::standing, StanceOrder::kneeling) >
          hits_along("." + beyond, StanceOrder::standing, StanceOrder::kneeling) * 3 / 2);
}

TEST_CASE("height finds the prone") {
    const std::string beyond(14, '.');
    CHECK(hits_along("^" + beyond, StanceOrder::standing, StanceOrder::prone) >
          hits_along("." + beyond, StanceOrder::standing, StanceOrder::prone) * 5 / 4);
}

TEST_CASE("fire along a trench is deadly, and a traverse stops it") {
    const int across = hits_along(std::string(12, '.') + "t", StanceOrder::standing, StanceOrder::standing);
    CHECK(hits_along(std::string(13, 't'), StanceOrder::standing, StanceOrder::standing) > across * 3);
    CHECK(hits_along("tttttt^tttttt", StanceOrder::standing, StanceOrder::standing) == 0);
}

TEST_CASE("six in a trench beat six in the open") {
    int wins = 0;
    for (std::uint64_t seed = 700; seed < 720; ++seed) {
        Scene scene = scene_file("trench-against-open", seed);
        scene.world().scenario.victory = Victory::last_standing;
        scenario::expand_victory(scene.world());
        scene.run_until(600, [&] { return scene.world().over(); });
        wins += scene.world().colony(kRed).outcome == Outcome::won ? 1 : 0;
    }
    CHECK(wins >= 19);
}

TEST_CASE("an assault cuts the wire and takes an empty trench") {
    Scene scene(rows(5, "..........w....t.."), kWorks);
    for (Structure& piece : scene.world().structures) piece.owner = Owner::of(kBlue);
    const auto soldier = scene.post({0, 2});
    scene.order(order::Assault{{soldier}, {15, 2}});
    CHECK(scene.run_until(90, [&] { return scene[soldier].orders.empty(); }));
    CHECK(scene[soldier].tile().x >= 13);
    CHECK(scene.count_structures("wire") == 4);
}

TEST_CASE("an assault does not bomb the ammunition that it has come for") {
    for (const bool is_dump : {false, true}) {
        Scene scene(rows(5, std::string(20, '.')), {.mod = {table("weapons", "id,damage\nrifle,0")}});
        const auto soldier = scene.post({0, 2}, {.kind = "recruit"});
        scene[scene.post({13, 2}, {.side = kBlue})].holds_fire = true;
        if (is_dump) scene.stock({14, 2}, "ammunition", 8);
        scene.run(1);
        scene.order(order::Assault{{soldier}, {13, 2}});
        scene.run(8);
        CHECK(scene.count_items("grenade") == (is_dump ? 1 : 0));
    }
}

TEST_CASE("an assault with no way to its goal says so") {
    Scene scene(rows(9, ".....#.............."));
    const auto soldier = scene.post({0, 4});
    CHECK(scene.refusal(order::Assault{{soldier}, {18, 4}}).find("way") != std::string::npos);
}

TEST_CASE("a retreat stops at the fall-back line") {
    Scene scene(rows(3, std::string(24, '.')));
    const Squad squad{scene.post({22, 0}), scene.post({22, 2})};
    scene.world().colony(kRed).home = {0, 1};
    scene.order(order::FallBackLine{squad, {12, 0}, {12, 2}});
    scene.order(order::Retreat{squad});
    scene.run(20);
    for (const auto id : squad) CHECK(scene[id].tile().x == 12);
}

TEST_CASE("a flare shows an enemy in the dark, until it burns out") {
    Scene scene(rows(3, std::string(30, '.')), {.keys = "hour = 0"});
    const auto signaller = scene.post({0, 1}, {.kind = "signaller", .stance = StanceOrder::standing});
    const auto enemy = scene.post({29, 1}, {.side = kBlue, .stance = StanceOrder::standing});
    scene[signaller].holds_fire = scene[enemy].holds_fire = true;
    const auto is_seen = [&] { return sight::is_in_sight(scene.game(), kRed, scene[enemy]); };
    CHECK_FALSE(scene.run_until(3, is_seen));
    scene.order(order::Throw{{signaller}, {26, 1}, scene.row<WeaponDef>("flare")});
    CHECK(scene.run_until(10, is_seen));
    scene.run(45);
    CHECK_FALSE(is_seen());
}

TEST_CASE("a tripwire gives warning of an enemy, and not of a friend") {
    for (const Side side : {kRed, kBlue}) {
        Scene scene("A" + std::string(60, '.') + "T...", kWorks);
        scene.post(scene['A']);
        scene.world().colony(kRed).home = on_top(scene['A']);
        scene.order(order::Move{{scene.post({64, 0}, {.side = side})}, {58, 0}}, side);
        scene.run(8);
        CHECK(has_heard(scene, "A tripwire has gone off to the east") == (side == kBlue));
    }
}

TEST_CASE("a band that cannot storm a trench digs in, and then withdraws") {
    Scene scene(rows(30, "..tG" + std::string(60, '.')), {.mod = {table("weapons", "id,damage\nrifle,0")}});
    scene.world().colony(kRed).home = {2, 15};
    for (int i = 0; i < 6; ++i) {
        scene.post({2, 10 + 2 * i});
        scene[scene.post({60, 10 + 2 * i}, {.side = kRaiders, .drafted = false})].raiding = true;
    }
    CHECK(scene.run_until(300, [&] { return scene.game().caches.headcount[kRaiders.value] == 0; }));
    CHECK(has_heard(scene, "digging in"));
    CHECK(has_heard(scene, "falling back"));
    int holes = 0;
    for (const TilePos tile : scene.world().bounds())
        holes += tile.x > 4 && scene.game().level(tile) < scene.game().level(TilePos{0, 0}) ? 1 : 0;
    CHECK(holes > 0);
}

TEST_CASE("raiders put out an undefended beacon") {
    Scene scene(
        rows(4, std::string(20, '.')) + "L" + std::string(19, '.'),
        {.keys =
             "victory = \"beacon\"\nclock = true\nwave = [{ night = 1, from = \"east\", raiders = { fishfolk = 1 } }]",
         .legend = R"(L = { structure = "beacon" })"});
    scene[scene.post({15, 2}, {.kind = "grenadier", .side = kRaiders, .drafted = false})].raiding = true;
    scene.world().colony(kRed).present = true;
    scene.world().colony(kRed).home = {0, 4};
    scene.world().script = {};
    scene.world().scenario.has_dawns = false;
    CHECK(scene.run_until(100, [&] { return scene.count_structures("beacon") == 0; }));
}

TEST_CASE("fishfolk kill a fallen man, unless a comrade stands over him") {
    for (const bool is_guarded : {false, true}) {
        Scene scene(rows(3, "......"), {.mod = {table("weapons", "id,damage\nrifle,0\nbayonet,0")}});
        const auto fallen = scene.post({2, 1});
        scene.game().pending.hits.push_back({fallen, Health{70}, Cause::of(scene.row<WeaponDef>("rifle"))});
        if (is_guarded) scene.post({1, 1});
        scene[scene.post({3, 1}, {.kind = "fishfolk", .side = kRaiders, .drafted = false})].raiding = true;
        scene.run(5);
        CHECK(scene.world().units.holds(fallen) == is_guarded);
    }
}

TEST_CASE("a forecast marks every side that a wave may fall on") {
    const Rules& rules = base_rules();
    Wave wave{.at = {}, .from = Edge::east, .title = "", .raiders = {{rules.units.find("rifleman"), 5}}};
    CHECK(threatened_edges(rules, wave).size() == 1);
    wave.raiders.push_back({rules.units.find("grenadier"), 1});
    CHECK(threatened_edges(rules, wave).size() == 3);
}

TEST_CASE("allies and neutrals are not fired on, and only allies share what they see") {
    for (const std::string keys : {"teams = [[1, 2]]", "neutral = [2]"}) {
        Scene scene("A....B" + std::string(30, '.') + "C" + std::string(20, '.') + "D", {.keys = keys});
        scene.post(scene['A']);
        const auto other = scene.post(scene['B'], {.side = kBlue});
        scene.run(10);
        CHECK(scene.count_events<event::ShotFired>() == 0);
        CHECK(scene.refusal(order::Target{{scene.listed(0).id}, other}) != "");
        scene.post(scene['C'], {.side = kBlue, .stance = StanceOrder::standing});
        const auto enemy = scene.post(scene['D'], {.side = Side{3}, .stance = StanceOrder::standing});
        CHECK(scene.run_until(3, [&] { return sight::is_in_sight(scene.game(), kRed, scene[enemy]); }) ==
              keys.starts_with("teams"));
    }
}

TEST_CASE("raiders can work") {
    Scene scene(rows(3, "....."));
    scene.post({0, 0}, {.side = kRaiders, .drafted = false});
    commands::apply(scene.game(), kRaiders, order::Dig{{3, 1}, {3, 1}});
    CHECK(scene.finish_work(60));
    CHECK(scene.game().ground(TilePos{3, 1}) <= scene.game().ground(TilePos{0, 0}) - 750_mm);
}

}  // namespace
}  // namespace gabion::test
