// Water, rain, mud and gas.
#include "sim/terrain/water.hpp"

#include "app/files/scene_file.hpp"
#include "sim/people/character.hpp"
#include "sim/people/effects.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/vehicles/crew.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr const char* kRock = R"(
r = { material = "rock" }
o = { material = "rock", height_m = -2 }
W = { material = "rock", height_m = -2, water_m = 1.9 }
)";

/// The least and the greatest level of the water that is deeper than a film.
std::pair<int, int> water_levels(Scene& scene, TileRect area) {
    std::pair levels{INT32_MAX, 0};
    for (const TilePos tile : area) {
        const int level = scene.game().ground(tile).value + scene.water(tile);
        if (scene.water(tile) > 0) levels = {std::min(levels.first, level), std::max(levels.second, level)};
    }
    return levels;
}

void check_comes_to_rest(Scene& scene, int seconds) {
    const std::int64_t poured = count_water(scene.world().land);
    REQUIRE(scene.run_until(seconds, [&] {
        const Unrest& unrest = scene.game().caches.unrest;
        return poured == 0 || (unrest.unlevelled.empty() && unrest.flowing.empty());
    }));
    CHECK(count_water(scene.world().land) == poured);
    CHECK(scene.audit() == "");
}

TEST_CASE("water in a closed basin is conserved, and comes to rest level and mirror-symmetric") {
    Scene scene(rows(1, std::string(61, 'r')) + rows(14, 'r' + std::string(59, 'o') + 'r') +
                    rows(9, 'r' + std::string(24, 'o') + std::string(11, 'W') + std::string(24, 'o') + 'r') +
                    rows(14, 'r' + std::string(59, 'o') + 'r') + rows(1, std::string(61, 'r')),
                {.legend = kRock});
    check_comes_to_rest(scene, 60);
    CHECK(count_water(scene.world().land) == 99 * 1900);
    const auto [lowest, highest] = water_levels(scene, scene.world().bounds());
    CHECK(highest - lowest <= 10);
    for (const TilePos tile : scene.world().bounds().inner()) {
        REQUIRE(scene.water(tile) > 0);
        REQUIRE(scene.water(tile) == scene.water({60 - tile.x, tile.y}));
        REQUIRE(scene.water(tile) == scene.water({tile.x, 38 - tile.y}));
    }
}

TEST_CASE("on any mirrored ground water is conserved, stays mirrored and comes to rest") {
    for_all(25, [] {
        const int half = pick(3, 20);
        const bool has_axis = pick(0, 1) == 1;
        std::string picture;
        for (int left = pick(3, 20); left > 0; --left) {
            std::string row;
            for (int x = 0; x < half; ++x) row += "rooooosWV"[pick(0, 8)];
            picture += row + std::string(row.rbegin() + (has_axis ? 1 : 0), row.rend()) + '\n';
        }
        Scene scene(
            picture,
            {.legend = std::string(kRock) +
                       "s = { material = 'rock', height_m = -1.5 }\nV = { material = 'rock', water_m = 0.777 }"});
        check_comes_to_rest(scene, 90);
        for (const TilePos tile : scene.world().bounds())
            RC_ASSERT(scene.water(tile) == scene.water({scene.world().bounds().high.x - tile.x, tile.y}));
    });
}

TEST_CASE("water finds its level through a gallery, even one that it fills") {
    Scene scene(rows(1, std::string(22, 'r')) +
                    "rPPPrrrrrrrrrrrrrrQQQr\nrPPPuuuuuuuuuuuuuuQQQr\nrPPPrrrrrrrrrrrrrrQQQr\n" +
                    rows(1, std::string(22, 'r')),
                {.legend = std::string(kRock) + R"(
P = { material = "rock", height_m = -3.5, water_m = 3.4 }
Q = { material = "rock", height_m = -3.5 }
u = { material = "rock", gallery_m = 3.5 })"});
    check_comes_to_rest(scene, 90);
    CHECK(std::abs(scene.water(scene['P']) - scene.water(scene['Q'])) <= 10);
    CHECK(scene.water(scene['Q']) > 900);
    CHECK(scene.water(scene['u']) == 0);

    for (int pour = 0; pour < 6; ++pour) {
        scene.order(order::PlaceWater{on_top(scene['P'] + TilePos{1, 1}), 1800_mm, 1000_mm});
        check_comes_to_rest(scene, 90);
    }
    CHECK(scene.world().land.water[beneath(scene['u'])] == 2000);
    CHECK(scene.water(scene['Q']) > 2500);
    CHECK(std::abs(scene.water(scene['P']) - scene.water(scene['Q'])) <= 10);
}

TEST_CASE("a pond does not drain below its sill") {
    Scene scene("rrrrrrrrrrr\nrWWWWsooooo\nrWWWWrooooo\nrrrrrrooooo\n",
                {.legend = std::string(kRock) + "s = { material = 'rock', height_m = -0.5 }"});
    check_comes_to_rest(scene, 90);
    CHECK(scene.water(scene['W']) >= 1500);
    CHECK(scene.water(scene['W']) <= 1510);
}

TEST_CASE("a drained trench stays dry in rain that floods an undrained one") {
    const std::string level = std::string(34, '.');
    Scene scene(level + "\n.Uttttttttttttttttttt.....llllllll\n" + rows(2, "..........................llllllll") +
                    ".Vttttttttttttttttttttttttllllllll\n" + rows(8, "..........................llllllll"),
                {.keys = "weather = ['rain']",
                 .legend = "U = { height_m = -1 }\nV = { height_m = -1 }\nl = { height_m = -3 }"});
    scene.run(240);
    CHECK(scene.water(scene['U']) > 250);
    CHECK(scene.game().wading(on_top(scene['U'])) == Wading::shallow);
    CHECK(scene.water(scene['V']) < 25);
    CHECK(scene.water({10, 10}) == 0);
    CHECK(scene.audit() == "");
}

TEST_CASE("water soaks into soil and not into rock, and dries only under a sky") {
    const std::string picture = "rrrrr\nrWrSr\nrrrrr\n";
    const std::string legend = std::string(kRock) + "S = { height_m = -2, water_m = 1.9 }";
    Scene indoors(picture, {.legend = legend});
    Scene outdoors(picture, {.keys = "weather = ['clear']", .legend = legend});
    indoors.run(60);
    outdoors.run(60);
    CHECK(indoors.water(indoors['W']) == 1900);
    CHECK(indoors.water(indoors['S']) == 1900 - 17);
    CHECK(outdoors.water(outdoors['W']) == 1900 - 45);
}

TEST_CASE("a pump empties a sump") {
    Scene scene("rrrrr\nrWWWr\nrWPWr\nrWWWr\nrrrrr\n",
                {.legend = std::string(kRock) + "P = { material = 'rock', height_m = -2.25, structure = 'pump' }"});
    CHECK(scene.run_until(150, [&] { return count_water(scene.world().land) == 0; }));
    CHECK(scene.audit() == "");
}

TEST_CASE("a sluice holds a pond back, and opened it floods the sap and drowns who cannot get out") {
    Scene scene(rows(1, std::string(26, 'r')) + rows(4, "rWWWWWWWWWWWWrrrrrrrrrrrrr") + "rWWWWWWWWWWWWSooooooooooXr\n" +
                    rows(4, "rWWWWWWWWWWWWrrrrrrrrrrrrr") + rows(1, std::string(26, 'r')),
                {.legend = std::string(kRock) + "S = { material = 'rock', height_m = -2, structure = 'sluice' }\nX = { "
                                                "material = 'rock', height_m = -2 }"});
    const auto sapper = scene.post(scene['X'], {.side = kBlue});
    const auto swimmer = scene.post(scene['o'], {.kind = "fishfolk", .side = kBlue});
    scene.run(20);
    CHECK(scene.water(scene['X']) == 0);
    CHECK(scene.refusal(order::SetSluice{on_top(scene['S'])}, kBlue) == "There is no sluice of yours there.");
    scene.order(order::SetSluice{on_top(scene['S'])});
    scene.run(60);
    CHECK(scene.water(scene['X']) > 1600);
    CHECK_FALSE(scene.world().units.holds(sapper));
    CHECK(scene.world().deaths.at(0).cause.harm == Harm::drowning);
    CHECK(scene[swimmer].health == Health{50});
    CHECK(scene.audit() == "");
}

TEST_CASE("wading is slow, nobody lies down in it, and only a swimmer crosses a moat") {
    const std::string legend =
        "w = { material = 'rock', height_m = -0.25, water_m = 0.2 }\nm = { material = 'rock', height_m = -2, water_m = "
        "1.8 }";
    const auto seconds_across = [&](char middle) {
        Scene scene('A' + std::string(20, middle) + 'B', {.legend = legend});
        const auto man = scene.post(scene['A']);
        scene.order(order::Move{{man}, on_top(scene['B'])});
        REQUIRE(scene.run_until(60, [&] { return scene[man].tile() == scene['B']; }));
        return scene.world().tick;
    };
    CHECK(seconds_across('w') * 10 > seconds_across('.') * 13);

    Scene scene("Aw.mmm.B", {.legend = legend});
    const auto wader = scene.post(scene['w'], {.stance = StanceOrder::prone});
    const auto fish = scene.post(scene['A'], {.kind = "fishfolk"});
    scene.run(2);
    CHECK(scene[wader].stance == Stance::kneeling);
    CHECK(scene[wader].is_afflicted);
    CHECK(scene.refusal(order::Move{{wader}, on_top(scene['B'])}) == "There is no way to get there.");
    scene.order(order::Move{{fish}, on_top(scene['B'])});
    CHECK(scene.run_until(40, [&] { return scene[fish].tile() == scene['B']; }));
}

TEST_CASE("somebody who finds himself out of his depth makes for the shallows") {
    Scene scene("rrrrrrrr\nrWWWsshr\nrrrrrrrr\n",
                {.legend = std::string(kRock) + "s = { material = 'rock', height_m = -1.5, water_m = 1.4 }\nh = { "
                                                "material = 'rock', height_m = -0.75, water_m = 0.65 }"});
    const auto man = scene.post(scene['W']);
    scene.run(30);
    CHECK(scene.game().wading(scene[man].place()) < Wading::deep);
    CHECK_FALSE(scene[man].downed);
}

TEST_CASE("water puts out a fire") {
    Scene scene("|||", {});
    terrain::ignite(scene.game(), {1, 0});
    scene.order(order::PlaceWater{{1, 0}, 200_mm, 2000_mm});
    scene.run(3);
    CHECK(scene.world().land.fire[{1, 0}] == 0);
    CHECK(scene.count_structures("plank_wall") == 3);
}

TEST_CASE("mud bogs a wagon that a road carries") {
    const auto arrives = [](char surface, const std::string& weather) {
        const std::string lane = "======" + std::string(40, surface) + "======";
        Scene scene(rows(7, lane), {.keys = "weather = ['" + weather + "']",
                                    .legend = "'=' = { material = 'road' }\nd = { structure = 'duckboard' }"});
        scene.run(90);
        const Vehicle& wagon =
            vehicles::spawn_crewed_vehicle(scene.game(), scene.row<VehicleDef>("wagon"), kRed, {2, 3}, {});
        scene.order(order::Move{wagon.crew, {49, 3}});
        const bool has_arrived = scene.run_until(120, [&] { return wagon.tile().x >= 47; });
        if (!has_arrived) CHECK(scene.game().mire({6, 3}) == Mire::bog);
        return has_arrived;
    };
    CHECK(arrives('.', "clear"));
    CHECK_FALSE(arrives('.', "rain"));
    CHECK(arrives('=', "rain"));
    CHECK(arrives('d', "rain"));
}

TEST_CASE("raw walls slump into a muddy trench, and revetted ones stand") {
    const auto slumped = [](char floor) {
        Scene scene(rows(1, std::string(40, '.')) + std::string(40, floor) + '\n' + rows(1, std::string(40, '.')),
                    {.keys = "weather = ['rain']", .legend = "v = { height_m = -1, structure = 'revetment' }"});
        scene.run(300);
        CHECK(scene.audit() == "");
        return scene.debris_mass();
    };
    CHECK(slumped('t') >= 500);
    CHECK(slumped('v') == 0);
}

TEST_CASE("nobody sleeps in a flood, or digs from where it will come") {
    Scene scene(
        "........\n.bw..WW.\n.....WW.\n...A.WW.\n........\n",
        {.legend =
             std::string(kRock) +
             "b = { height_m = -0.5, water_m = 0.3, structure = 'bed' }\nw = { height_m = -0.5, water_m = 0.3 }"});
    const auto man = scene.worker(scene['w']);
    scene[man].needs.tiredness = kOne * 9 / 10;
    REQUIRE(scene.run_until(20, [&] { return scene[man].job.asleep(); }));
    CHECK(scene.game().wading(scene[man].place()) == Wading::dry);

    const auto digger = scene.worker(scene['A']);
    scene.order(order::Dig{{3, 2}, {4, 2}, {}});
    bool was_in_deep = false;
    CHECK(scene.run_until(120, [&] {
        was_in_deep = was_in_deep || (scene[digger].job.plan && !scene[digger].moving() &&
                                      scene.game().wading(scene[digger].place()) >= Wading::waist);
        return scene.world().plans.size() == 0;
    }));
    scene.run(10);
    CHECK_FALSE(was_in_deep);
    CHECK(scene.water({3, 2}) > 300);
}

TEST_CASE("gas fills a trench, follows the wind, and spares the masked") {
    Scene scene(
        rows(10, std::string(30, '.')) + ".......ttttttPtQtttttt........\n" + rows(10, std::string(30, '.')),
        {.keys = "weather = ['clear']\nwind_from = 'north'", .legend = "P = { height_m = -1 }\nQ = { height_m = -1 }"});
    const auto bare = scene.post(scene['P'], {.stance = StanceOrder::kneeling});
    const auto masked = scene.post(scene['Q'], {.stance = StanceOrder::kneeling});
    scene.stock(scene['Q'], "mask", 1);
    scene.order(order::Draft{{masked}, false});
    scene.order(order::Equip{{masked}, scene.row<ItemDef>("mask")});
    REQUIRE(scene.run_until(10, [&] { return !scene[masked].worn.empty(); }));
    scene.order(order::Bombard{scene.row<WeaponDef>("gas_mortar"), {14, 5}});
    scene.run(25);
    const auto gas = [&](TilePos tile) { return scene.world().land.gas[on_top(tile)]; };
    CHECK(gas({14, 10}) > 700);
    CHECK(gas({14, 10}) > 3 * gas({14, 9}));
    CHECK(gas({14, 15}) > gas({14, 0}));
    CHECK(scene[bare].health < Health{80});
    CHECK(scene[masked].health == Health{100});
    CHECK(scene.run_until(300, [&] { return scene.game().caches.unrest.gassy.empty(); }));
}

TEST_CASE("gas sinks into a dugout unless a curtain hangs in its mouth") {
    const auto gas_within = [](char mouth) {
        Scene scene(std::string("..........\n.PP") + mouth + "uuuX..\n..........\n", {.legend = R"(
P = { height_m = -3.5, gas_m = 3 }
u = { gallery_m = 3.5 }
X = { gallery_m = 3.5 }
c = { gallery_m = 3.5, under = "gas_curtain" })"});
        scene.run(20);
        return scene.world().land.gas[beneath(scene['X'])];
    };
    CHECK(gas_within('u') > 300);
    CHECK(gas_within('c') == 0);
}

TEST_CASE("an effect slows, passes, is warded and is cured, as its row says") {
    Scene scene("A........B");
    const auto man = scene.worker(scene['A']);
    const Fixed whole = people::work_speed(scene.game(), scene[man], Skill::labour);
    people::expose(scene.game(), scene[man], Exposure::water);
    people::expose(scene.game(), scene[man], Exposure::fire);
    CHECK(people::work_speed(scene.game(), scene[man], Skill::labour) < whole * 7 / 10);
    scene.run(62);
    REQUIRE(scene[man].effects.size() == 1);
    CHECK(scene[man].effects[0].effect == scene.row<EffectDef>("burnt"));
    scene.stock(scene['B'], "medicine", 2);
    CHECK(scene.run_until(40, [&] { return !scene[man].is_afflicted; }));
    CHECK(scene.count_items("medicine") == 1);

    const auto coated = scene.post(scene['B'], {.kind = "captain"});
    people::expose(scene.game(), scene[coated], Exposure::water);
    CHECK_FALSE(scene[coated].is_afflicted);
}

TEST_CASE("some of those who are shot down are never the same again") {
    Scene scene(rows(10, std::string(10, '.')));
    for (const TilePos tile : scene.world().bounds())
        scene.game().pending.hits.push_back(
            {scene.post(tile, {.kind = "colonist"}), Health{70}, Cause::of(scene.row<WeaponDef>("rifle"))});
    scene.run(1);
    int marked = 0;
    for (const Unit& unit : scene.world().units)
        marked += unit.is_afflicted && unit.effects[0].until == 0_ticks ? 1 : 0;
    CHECK(marked > 15);
    CHECK(marked < 45);
}

TEST_CASE("a river map has a river that keeps its level, and that can be crossed only at its fords") {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        INFO("seed " << seed);
        scenario::Setup setup =
            must(files::parse_scene("terrain = 'river'\nweather = ['clear']\ndraw_home = true", "river", base_rules()));
        setup.seed = seed;
        Scene scene(must(scenario::open_game(base_rules(), setup)));
        scene.run(30);
        const Game& game = scene.game();
        const Place home = game.world.colony(kFirstSide).home;
        int deep_columns = 0;
        for (int x = 0; x < 128; ++x) {
            const TileRect column{{x, 0}, {x, 127}};
            bool is_deep = false;
            for (const Place place : PlacesIn(column)) {
                is_deep = is_deep || game.wading(place) == Wading::deep;
                if (game.wading(place) == Wading::deep)
                    REQUIRE(abs(game.ground(place) + game.water_at(place) - game.world.land.water_table) < 60_mm);
            }
            deep_columns += is_deep ? 1 : 0;
        }
        CHECK(deep_columns > 70);
        CHECK(deep_columns < 125);
        for (const Place entry : game.world.scenario.entries) CHECK(game.caches.routes[0].connects(home, entry));
        for (const Place place : PlacesIn(game.near(home, 7))) REQUIRE(game.water_at(place) == 0_mm);
        CHECK(scene.audit() == "");
    }
}

}  // namespace
}  // namespace gabion::test
