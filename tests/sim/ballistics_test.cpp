#include "sim/describe/events.hpp"
#include "sim/describe/shots.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const Posting kStanding{.stance = StanceOrder::standing};
const Posting kMark{.side = kBlue, .stance = StanceOrder::kneeling};

/// With no aim error.
std::vector<combat::BulletPath> paths_of(Scene& scene, combat::Shot shot, int shots) {
    shot.spread = {};
    const combat::ShotTrace seen = combat::trace_shot(scene.game(), shot);
    REQUIRE(seen.can_fire);
    std::vector<combat::BulletPath> all(shots);
    for (int i = 0; i < shots; ++i) all[i] = combat::fly_bullet(scene.game(), shot, seen, i);
    return all;
}

std::vector<combat::BulletPath> fire_at_tile(Scene& scene, TilePos tile, const std::string& weapon, int shots) {
    const auto shooter = scene.post(scene['A'], kStanding);
    return paths_of(
        scene,
        combat::shot_at(scene.game(), scene[shooter], Stance::standing, scene.row<WeaponDef>(weapon), on_top(tile)),
        shots);
}

TEST_CASE("the preview counts the very errors that put a bullet on target") {
    for_all(2000, [] {
        combat::Shot shot{};
        shot.spread = {pick(0, 3) == 0 ? pick(0, 3) : pick(0, 4000)};
        shot.recoil = {{pick(-2000, 2000)}, {pick(-2000, 2000)}};
        shot.width = {pick(0, 1500)};
        shot.height = {pick(0, 2000)};
        const Millimetres range{pick(0, 80'000)};
        const auto inside =
            std::count_if(combat::aim_offsets().begin(), combat::aim_offsets().end(),
                          [&](combat::Offset offset) { return shot.is_inside(shot.error(offset, range)); });
        RC_ASSERT(combat::errors_on_target(shot, range) == inside);
    });
}

TEST_CASE("a rifle goes through planks and not through a gabion and a pistol through neither") {
    const auto share_through = [](char thing, const std::string& weapon) {
        Scene scene(fmt::format("A.......{}......", thing));
        const auto all = fire_at_tile(scene, {8, 0}, weapon, 100);
        return std::count_if(all.begin(), all.end(),
                             [](const combat::BulletPath& path) { return path.strikes[0].fate == Fate::pierced; });
    };
    CHECK(share_through('|', "rifle") == 100);
    CHECK(share_through('G', "rifle") == 0);
    CHECK(share_through('#', "rifle") == 0);
    CHECK(share_through('|', "pistol") < 35);
}

TEST_CASE("blind fire through planks hits the man behind with less energy") {
    Scene scene("A.......|B....");
    const auto hiding = scene.post(scene['B'], kMark);
    int hits = 0;
    for (const combat::BulletPath& path : fire_at_tile(scene, scene['B'], "rifle", 200)) {
        if (!path.hits(hiding)) continue;
        ++hits;
        CHECK(path.strikes[1].energy < combat::kFullEnergy);
    }
    CHECK(hits > 50);
}

TEST_CASE("an angled wall protects better than a square one and the preview knows it") {
    const auto chance_behind = [](const std::string& picture) {
        Scene scene(picture, {.legend = R"(b = { structure = "breastwork" })"});
        const auto shooter = scene.post(scene['A'], kStanding);
        const Volley volley = scene.fire(shooter, scene.post(scene['B'], kMark), 10'000);
        CHECK(std::abs(volley.hits - volley.seen.chance.of(10'000)) <= 200);
        return volley.seen.chance;
    };
    CHECK(chance_behind("........b...\nA.......b.B.\n........b...") == kOne);
    CHECK(chance_behind(".......b....\nA.......b.B.\n.........b..") < kOne * 7 / 8);
}

TEST_CASE("a shot down a stone passage ricochets a bounded number of times") {
    Scene scene(rows(1, std::string(30, '#')) + "A" + std::string(29, '.') + '\n' + rows(1, std::string(30, '#')));
    std::ptrdiff_t most = 0;
    for (const combat::BulletPath& path : fire_at_tile(scene, {3, 0}, "rifle", 300))
        most = std::max(most, std::count_if(path.strikes.begin(), path.strikes.end(),
                                            [](const combat::Strike& strike) { return strike.fate == Fate::glanced; }));
    CHECK(most == scene.game().tuning().ricochets);
}

TEST_CASE("layers resolve in order: the bar and the customer and then the bartender") {
    Scene scene("A.......bCB", {.legend = R"(b = { structure = "breastwork" })"});
    const auto shooter = scene.post(scene['A'], kStanding);
    const auto customer = scene.post(scene['C'], kMark);
    const auto bartender = scene.post(scene['B'], kMark);
    const auto all = paths_of(scene,
                              combat::shot_at(scene.game(), scene[shooter], Stance::standing,
                                              scene.row<WeaponDef>("rifle"), scene[bartender], Stance::kneeling),
                              300);
    const auto through_all = std::find_if(all.begin(), all.end(), [&](const combat::BulletPath& path) {
        return path.strikes[0].structure && path.hits(customer) && path.hits(bartender);
    });
    REQUIRE(through_all != all.end());
    CHECK(describe::impacts(base_rules(), combat::impacts_of(scene.world(), *through_all))
              .starts_with("through a plank breastwork, hit Rifleman, hit Rifleman"));
    CHECK(through_all->strikes[1].body == customer);
    CHECK(through_all->strikes[2].energy < through_all->strikes[1].energy);
    const Volley volley = scene.fire(shooter, bartender, 10'000);
    CHECK(std::abs(volley.hits - volley.seen.chance.of(10'000)) <= 200);
}

TEST_CASE("a soldier does not fire through a friend") {
    Scene scene("A.....C.....B");
    const auto behind = scene.post(scene['A'], kStanding);
    scene.order(order::HoldFire{{scene.post(scene['C'], kStanding)}});
    scene.order(order::HoldFire{{scene.post(scene['B'], kMark)}}, kBlue);
    scene.run(20);
    CHECK(scene[behind].arms[0].loaded == 5);
    CHECK(scene.count_events<event::ShotFired>() == 0);
}

TEST_CASE("each cause of inaccuracy moves the chance the right way and the preview stays true") {
    const auto chance_if = [](const std::string& weapon, const std::function<void(Scene&, Unit&)>& change) {
        Scene scene("A.............B");
        const auto mark = scene.post(scene['B'], kMark);
        const auto shooter = scene.post(scene['A'], kStanding);
        scene[shooter].aim = {scene.row<WeaponDef>(weapon), mark, on_top(scene['B']), {}};
        change(scene, scene[shooter]);
        const Volley volley = scene.fire(shooter, mark, 10'000, false, weapon);
        CHECK(std::abs(volley.hits - volley.seen.chance.of(10'000)) <= 200);
        return volley.seen.chance;
    };
    for (const char* weapon : {"machine_gun", "shotgun"}) {
        const Fixed plain = chance_if(weapon, [](Scene&, Unit&) {});
        CHECK(chance_if(weapon, [](Scene&, Unit& unit) { unit.hold.sway = kOne; }) < plain);
        CHECK(chance_if(weapon, [](Scene&, Unit& unit) { unit.suppression = kOne / 2; }) < plain);
        CHECK(chance_if(weapon, [](Scene&, Unit& unit) { unit.stance = Stance::prone; }) > plain);
        CHECK(chance_if(weapon, [](Scene&, Unit& unit) { people::set_level(unit.character, Skill::shooting, 9); }) >
              plain);
        CHECK(chance_if(weapon, [](Scene& scene, Unit&) { scene.world().tick = kSecond * 9; }) > plain);
        CHECK(chance_if(weapon, [](Scene& scene, Unit& unit) {
                  for ([[maybe_unused]] const int shot : {1, 2, 3, 4})
                      combat::add_recoil(scene.game(), unit, scene.game().rules[unit.aim.weapon]);
              }) < plain);
    }
}

TEST_CASE("part of the recoil springs back and the rest lasts until he aims afresh") {
    Scene scene("A....");
    Unit& gunner = scene[scene.post(scene['A'], {.kind = "gunner"})];
    gunner.aim.weapon = scene.row<WeaponDef>("machine_gun");
    const auto wait = [&](int ticks) {
        for (int i = 0; i < ticks; ++i, scene.world().tick += 1_ticks) combat::settle_aim(scene.game(), gunner);
    };
    for (int shot = 0; shot < 3; ++shot)
        combat::add_recoil(scene.game(), gunner, scene.game().rules[gunner.aim.weapon]);
    const Recoil fresh = gunner.hold.springing;
    CHECK(fresh.across > 0_mm);
    wait(15);
    CHECK(gunner.hold.springing.up < fresh.up / 10);
    CHECK(gunner.hold.lasting.up > 0_mm);
    wait(20);
    CHECK(gunner.hold.lasting.up == 0_mm);
}

TEST_CASE("a vest and a coat each take something off") {
    const auto damage_wearing = [](const std::string& wears) {
        Scene scene("A", {.mod = {table("units", "id,health,wears\nrifleman,100000," + wears)}});
        const auto victim = scene.post(scene['A']);
        scene.game().pending.hits.assign(200, {victim, Health{34}, Cause::of(scene.row<WeaponDef>("rifle"))});
        scene.simulation.step();
        return Health{100'000} - scene[victim].health;
    };
    CHECK(damage_wearing("none") == Health{6800});
    CHECK(damage_wearing("coat") < damage_wearing("none"));
    CHECK(damage_wearing("vest") < damage_wearing("coat"));
    CHECK(damage_wearing("vest + coat") < damage_wearing("vest"));
}

TEST_CASE("grenades drop into a trench and the ground shields it from those that do not") {
    const auto health_after = [](TilePos mark) {
        Scene scene(rows(7, "..........ttt...."), {.mod = {table("weapons", "id,spread_pct\ngrenade,0")}});
        const auto thrower = scene.post({1, 3}, {.kind = "colonist"});
        const auto victim = scene.post({10, 3}, {.side = kBlue, .stance = StanceOrder::prone});
        scene.order(order::Throw{{thrower}, on_top(mark), scene.row<WeaponDef>("grenade")});
        scene.run(5);
        CHECK(scene.count_events<event::Explosion>() == 1);
        return scene.world().units.holds(victim) ? scene[victim].health : Health{};
    };
    CHECK(health_after({11, 3}) < Health{70});
    CHECK(health_after({8, 3}) == Health{100});
}

TEST_CASE("ammunition goes off in a chain that a gap stops") {
    Scene scene(rows(5, std::string(20, '.')));
    for (const int x : {2, 3, 4, 5, 6, 7, 15}) scene.stock({x, 2}, "ammunition", 3);
    scene.order(order::Bombard{scene.row<WeaponDef>("grenade"), {1, 2}});
    scene.run(10);
    CHECK(scene.count_events<event::Explosion>() == 7);
    CHECK(scene.count_items("ammunition") == 3);
}

TEST_CASE("a machine gun takes time to set up and keeps to its arc") {
    const auto first_shot = [](TilePos facing) {
        Scene scene(rows(21, std::string(21, '.')));
        const auto gunner = scene.post({5, 10}, {.kind = "gunner"});
        scene.order(order::HoldFire{{scene.post({18, 10}, kMark)}}, kBlue);
        scene.order(order::Face{{gunner}, facing});
        scene.run_until(30, [&] { return scene.count_events<event::ShotFired>() > 0; });
        return scene.world().tick / kSecond;
    };
    CHECK(first_shot({20, 4}) == 4);
    CHECK(first_shot({5, 0}) == 30);
}

TEST_CASE("a flamethrower sets the ground alight and a blade needs the next tile") {
    Scene scene(rows(9, std::string(16, 'g')),
                {.mod = {table("units", "id,parent,arms\nburner,rifleman,flamethrower")}});
    const auto burner = scene.post({0, 4}, {.kind = "burner"});
    scene.order(order::FireAt{{burner}, {7, 4}});
    const auto& fire = scene.world().land.fire.cells;
    CHECK(scene.run_until(10, [&] { return *std::max_element(fire.begin(), fire.end()) > 0; }));
    CHECK(scene.fire(burner, scene.post({1, 5}, kMark), 1, true, "bayonet").hits == 1);
    CHECK_FALSE(scene.fire(burner, scene.post({2, 4}, kMark), 1, true, "bayonet").seen.can_fire);
}

TEST_CASE("a blade does not reach between walls that touch at a corner") {
    Scene scene("A#\n#B");
    const auto one = scene.post(scene['A']);
    CHECK_FALSE(scene.fire(one, scene.post(scene['B'], kMark), 1, true, "bayonet").seen.can_fire);
}

TEST_CASE("the horror's beam ignores cover") {
    Scene scene("A.........GB");
    const auto horror = scene.post(scene['A'], {.kind = "horror"});
    CHECK(scene.fire(horror, scene.post(scene['B'], {.side = kBlue, .stance = StanceOrder::prone}), 100, true, "beam")
              .hits == 100);
}

}  // namespace
}  // namespace gabion::test
