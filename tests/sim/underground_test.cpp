// Galleries and decks, their ceilings, mines, and the enemy who digs.
#include "sim/colony/work/tunnel.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/path/route_finder.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/terrain/ceilings.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using order::Entrance;

/// Stairs go down from left to right, a to f. `u` is a gallery under level ground, and so are X and Y.
constexpr const char* kMining = R"(
a = { height_m = -0.5 }
b = { height_m = -1 }
c = { height_m = -1.5 }
d = { height_m = -2 }
e = { height_m = -2.5 }
f = { height_m = -3 }
u = { gallery_m = 3.5 }
X = { gallery_m = 3.5 }
Y = { gallery_m = 3.5 }
P = { gallery_m = 3.5, under = "prop" }
M = { gallery_m = 3.5, under = "mine_charge" }
)";

std::string padded(const std::string& middle, int margin) {
    const std::string level(middle.find('\n'), '.');
    return rows(margin, level) + middle + rows(margin, level);
}

void check_nothing_is_in_the_ground(Scene& scene) {
    const Game& game = scene.game();
    for (const Unit& unit : game.world.units) {
        CHECK(game.caches.tiles.has(unit.place()));
        CHECK(unit.at.z >= game.top(unit.place()));
    }
    for (const Pile& pile : game.world.piles) CHECK(game.caches.tiles.has(pile.place));
    for (const Structure& piece : game.world.structures) CHECK(game.caches.tiles.has(piece.place));
    CHECK(scene.audit() == "");
}

TEST_CASE("two men pass on one tile, one over the other, and cannot shoot each other") {
    Scene scene(padded(".abcdefuuuuXuuuuuYu.\n", 2), {.legend = kMining});
    const auto below = scene.post({0, 2});
    scene.order(order::Move{{below}, beneath(scene['X'])});
    REQUIRE(scene.run_until(20, [&] { return scene[below].place() == beneath(scene['X']) && !scene[below].moving(); }));
    const auto above = scene.post(scene['Y'], {.side = kBlue});
    scene.order(order::Move{{below}, beneath(scene['Y'])});
    scene.order(order::Move{{above}, on_top(scene['X'])}, kBlue);
    bool have_passed = false;
    scene.run_until(10, [&] {
        have_passed = have_passed || scene[above].tile() == scene[below].tile();
        REQUIRE_FALSE(scene.fire(above, below, 1).seen.can_fire);
        REQUIRE_FALSE(scene.fire(below, above, 1, true, "bayonet").seen.can_fire);
        return false;
    });
    CHECK(have_passed);
    CHECK(scene[above].at.z - scene[below].at.z == 3500_mm);
    CHECK(scene.count_events<event::ShotFired>() == 0);
}

TEST_CASE("men fight along a gallery, where they see as by night unless it is lit") {
    Scene scene(padded(".X" + std::string(24, 'u') + "Y.\n", 1), {.legend = kMining});
    const auto near = scene.post_under(scene['X']);
    const auto far = scene.post_under(scene['Y'], {.side = kBlue});
    CHECK_FALSE(scene.fire(near, far, 1).seen.sees);
    scene.order(order::PlaceStructure{scene.row<StructureDef>("lamp"), on_top(scene['Y'])});
    CHECK_FALSE(scene.fire(near, far, 1).seen.sees);
    scene.order(order::PlaceStructure{scene.row<StructureDef>("lantern"), beneath(scene['Y'])});
    CHECK(scene.fire(near, far, 100).hits == 100);
}

TEST_CASE("a man walks beneath a bridge, and what was there comes to the top when it goes") {
    Scene scene("..p..\n..p..\n.AZB.\n..Q..\n..t..\n",
                {.legend = "Z = { height_m = -2.5, structure = 'plank_bridge' }\nQ = { height_m = -2.5 }"});
    const auto man = scene.post({2, 0});
    scene.order(order::Move{{man}, on_top(scene['Q'])});
    REQUIRE(scene.run_until(10, [&] { return scene[man].place() == beneath(scene['Z']); }));
    make_goods(scene.game(), beneath(scene['Z']), {scene.row<ItemDef>("stone"), 3});
    const auto taker = scene.worker(scene['A']);
    scene.order(order::Move{{man}, beneath(scene['Z'])});
    scene.order(order::TakeDown{scene['Z'], scene['Z']});
    REQUIRE(scene.finish_work(60));
    CHECK(scene[man].place() == on_top(scene['Z']));
    CHECK(scene[taker].at.z == scene.game().surface(on_top(scene['A'])));
    check_nothing_is_in_the_ground(scene);
}

TEST_CASE("both storeys of a blockhouse fire at once") {
    Scene scene(padded(".LLLL.................\n.LIJL...............AB\n.LLLL.................\n", 2), {.legend = R"(
L = { structure = ["loophole_wall", "raised_floor"] }
I = { structure = "raised_floor" }
J = { structure = "raised_floor" })"});
    const auto lower = scene.post_under(scene['J']);
    const auto upper = scene.post(scene['J']);
    for (const char mark : {'A', 'B'})
        scene.order(order::HoldFire{{scene.post(scene[mark], {.side = kBlue, .stance = StanceOrder::standing})}},
                    kBlue);
    scene.run(4);
    std::set<Id<Unit>> shooters;
    for (const Event& event : scene.events) {
        if (const auto* shot = std::get_if<event::ShotFired>(&event)) shooters.insert(shot->shooter);
    }
    CHECK(shooters == std::set{lower, upper});
    CHECK(scene[lower].tile() == scene[upper].tile());
    CHECK(scene[upper].at.z - scene[lower].at.z > 2000_mm);
}

TEST_CASE("colonists build a blockhouse, and then sleep and store beneath its floor") {
    Scene scene(rows(12, std::string(14, '.')));
    const auto man = scene.worker({1, 1});
    scene.worker({2, 1});
    scene.stock({1, 2}, "timber", 120);
    scene.stock({2, 2}, "earth", 20);
    scene.build("door", {4, 5}, {4, 5});
    scene.order(order::Build{scene.row<StructureDef>("loophole_wall"), {4, 4}, {7, 7}, 0, true});
    scene.build("bed", {6, 6}, {6, 6});
    REQUIRE(scene.finish_work(200));
    scene.build("raised_floor", {4, 4}, {7, 7});
    scene.build("ladder", {8, 5}, {8, 5});
    REQUIRE(scene.finish_work(200));
    CHECK(scene.count_structures("raised_floor") == 16);
    CHECK(scene.game().routes(scene[man]).connects(scene[man].place(), on_top({5, 5})));
    scene[man].needs.tiredness = kOne * 9 / 10;
    REQUIRE(scene.run_until(40, [&] { return scene[man].job.asleep(); }));
    CHECK(scene[man].place() == beneath({6, 6}));
    scene.order(order::Stockpile{{5, 5}, {6, 5}, 2, Storey::under});
    CHECK(scene.run_until(
        60, [&] { return pile_at(scene.game(), beneath({5, 5}), [](const Pile&) { return true; }) != nullptr; }));
    check_nothing_is_in_the_ground(scene);
}

TEST_CASE("one order digs stairs and a gallery, and the spoil is carried out") {
    for (const Entrance entrance : {Entrance::stairs, Entrance::shaft}) {
        INFO(name_of(entrance));
        Scene scene(rows(21, std::string(30, '.')));
        for (int i = 0; i < 3; ++i) scene.post({2, 8 + i}, {.drafted = false});
        scene.stock({2, 2}, "timber", 2);
        const std::int64_t earth = count_earth(scene.world().land);
        scene.order(order::Tunnel{{8, 10}, {20, 10}, {}, entrance});
        REQUIRE(scene.finish_work(600));
        scene.run(60);
        const Place end = beneath({20, 10});
        CHECK(scene.game().ground(end) == 2500_mm);
        CHECK(scene.game().ceiling(end) == 4500_mm);
        CHECK(scene.game().top(end.tile()) >= 6000_mm);
        for (const Unit& unit : scene.world().units) {
            CHECK(scene.game().routes(unit).connects(unit.place(), end));
            CHECK(scene.game().routes(unit).connects(unit.place(), {0, 0}));
        }
        for (const Pile& pile : scene.world().piles) CHECK_FALSE(pile.place.is_under());
        CHECK(count_earth(scene.world().land) + scene.count_items("earth") * 250 == earth);
        check_nothing_is_in_the_ground(scene);
    }
}

TEST_CASE("a tunnel that is too shallow, would flood or has no way in says so before it is dug") {
    Scene scene("............W.\n.abcdef.......\n..............\n",
                {.legend = std::string(kMining) + "W = { height_m = -3, water_m = 2 }"});
    scene.worker({0, 1});
    CHECK(scene.refusal(order::Tunnel{{7, 1}, {10, 1}, 2000_mm}) ==
          "The tunnel is too shallow at 7, 1: its floor is 2 m down, and it needs 2.5 m.");
    CHECK(scene.refusal(order::Tunnel{{7, 1}, {13, 1}, 3000_mm}).starts_with("The tunnel would flood at 12, 1."));
    CHECK(scene.refusal(order::Tunnel{{9, 1}, {10, 1}, 3000_mm}).starts_with("The tunnel has no way in."));
    CHECK(scene.refusal(order::Tunnel{{7, 1}, {10, 1}, 5000_mm}).starts_with("The tunnel has no way in."));
    CHECK(scene.refusal(order::Tunnel{{7, 1}, {10, 1}, 7000_mm}) == "The ground does not go down that far here.");
    CHECK(scene.refusal(order::Move{{scene.listed(0).id}, beneath({8, 1})}).starts_with("There is no gallery there"));
    scene.order(order::Tunnel{{7, 1}, {10, 1}, {}});
    CHECK(scene.refusal(order::Tunnel{{7, 1}, {10, 1}, 3000_mm}) == "That is already planned.");

    // Water that comes after the order stops the work short of it.
    scene.order(order::Tunnel{{11, 1}, {11, 1}, {}});
    scene.order(order::Dig{{11, 0}, {11, 0}, 2000_mm});
    scene.run(300);
    CHECK(scene.game().standable(beneath({10, 1})));
    CHECK(scene.game().water_at(beneath({10, 1})) < 600_mm);
}

TEST_CASE("a gallery follows a vein of ore, and no farther") {
    Scene scene("............\n.abcdef.....\n.......O....\n.......OOO..\n............\n",
                {.legend = std::string(kMining) + "O = { material = 'ore' }"});
    scene.post({0, 1}, {.drafted = false});
    scene.order(order::Tunnel{{7, 1}, {7, 1}, {}, Entrance::none, true});
    REQUIRE(scene.finish_work(400));
    CHECK(scene.world().land.galleries.entries.size() == 5);
    CHECK(scene.count_items("scrap") == 4 * 8 * 2);
}

TEST_CASE("a wide unpropped room creaks and falls in, and a propped one stands") {
    const std::string bare = ".uuuuuuuuu.\n";
    Scene fallen(padded(rows(9, ".uuuuuuuuu."), 1), {.legend = kMining});
    Scene propped(padded(bare + bare + ".uuPuuuPuu.\n" + bare + bare + bare + ".uuPuuuPuu.\n" + bare + bare, 1),
                  {.legend = kMining});
    const auto man = fallen.post_under({5, 5});
    const std::int64_t earth = count_earth(fallen.world().land);
    fallen.run(5);
    CHECK(fallen.notices() == "A ceiling creaks, and earth trickles down.\n");
    CHECK(fallen.game().is_underground(beneath({5, 5})));
    fallen.run(40);
    propped.run(45);
    CHECK_FALSE(fallen.game().caches.tiles.has(beneath({5, 5})));
    CHECK(fallen.game().ground(TilePos{5, 5}) <= 4500_mm);
    CHECK(count_earth(fallen.world().land) == earth);
    CHECK(fallen[man].health == Health{100});
    check_nothing_is_in_the_ground(fallen);
    CHECK(propped.world().land.galleries.entries.size() == 81);
    CHECK(propped.notices() == "");
}

TEST_CASE("the preview names the ceilings that would fall, and rock spans more than soil") {
    Scene scene(rows(9, "........rrrrrrrrr"), {.legend = "r = { material = 'rock' }"});
    const auto falls = [&](TilePos from, TilePos to, Millimetres depth) {
        return colony::forecast_falls(scene.game(), kRed, colony::lay_out_tunnel(scene.game(), kRed, {from, to, depth}))
            .size();
    };
    CHECK(falls({1, 1}, {4, 7}, 3500_mm) == 0);
    CHECK(falls({1, 1}, {5, 7}, 3500_mm) == 3);
    CHECK(falls({1, 1}, {4, 7}, 2500_mm) == 10);
    CHECK(falls({9, 1}, {15, 7}, 3500_mm) == 0);
}

TEST_CASE("a man who is buried is dug out, and one who is left smothers") {
    for (const bool has_friend : {true, false}) {
        Scene scene(padded(".abcdefuuX...\n", 2), {.legend = kMining});
        const auto victim = scene.post_under({7, 2}, {.kind = "colonist"});
        if (has_friend) scene.worker({0, 0});
        terrain::fall_in(scene.game(), {7, 2});
        scene.run(2);
        CHECK(scene[victim].downed);
        check_nothing_is_in_the_ground(scene);
        scene.run(100);
        REQUIRE(scene.world().units.holds(victim) == has_friend);
        if (has_friend) CHECK_FALSE(scene[victim].downed);
    }
}

TEST_CASE("a hungry man who is shut in underground digs his way out") {
    Scene scene(padded("..uuX.....A.\n", 4), {.legend = kMining});
    const auto man = scene.post_under(scene['X'], {.kind = "colonist", .drafted = false});
    scene[man].needs.hunger = kOne * 9 / 10;
    scene.stock(scene['A'], "ration", 3);
    CHECK(scene.run_until(240, [&] { return scene.count_items("ration") < 3; }));
    check_nothing_is_in_the_ground(scene);
}

TEST_CASE("on the alarm the undrafted go down, and live through a barrage that kills those in the trench") {
    Scene scene(padded("...........ttttt....\n....................\n....................\n.abcdefuuuuuuuuu....\n......."
                       "......uuu....\n",
                       4),
                {.legend = kMining});
    Squad sheltered;
    for (int i = 0; i < 3; ++i) sheltered.push_back(scene.worker({i, 0}));
    const Squad line{scene.post({12, 4}), scene.post({14, 4})};
    scene.order(order::Post{line});
    scene.order(order::Alarm{true});
    scene.run(20);
    for (const Id<Unit> id : sheltered) REQUIRE(scene[id].place().is_under());
    for (int shell = 0; shell < 60; ++shell) {
        scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {11 + shell % 5, 4 + shell % 3 * 2}});
        scene.run(1);
    }
    for (const Id<Unit> id : line) CHECK_FALSE(scene.world().units.holds(id));
    for (const Id<Unit> id : sheltered) CHECK(scene[id].health == Health{100});
    check_nothing_is_in_the_ground(scene);
    scene.order(order::Alarm{false});
    scene.run(30);
    CHECK(scene[sheltered[0]].job.personal != PersonalJob::shelter);
}

TEST_CASE("a mine breaches a line, and its crater follows its depth") {
    const std::string line = "..........G#t..........\n";
    Scene scene(
        rows(11, line.substr(0, 23)) + "uuuuuuuuuuZ#t..........\n" + rows(11, line.substr(0, 23)),
        {.legend = std::string(kMining) + "Z = { gallery_m = 3.5, under = 'mine_charge', structure = 'gabion' }"});
    const auto defender = scene.post({12, 12}, {.side = kBlue});
    const auto beyond = scene.post({12, 20}, {.side = kBlue});
    const auto attacker = scene.post({0, 0});
    scene.order(order::HoldFire{{attacker}});
    scene.order(order::HoldFire{{defender, beyond}}, kBlue);
    CHECK_FALSE(scene.game().routes(scene[attacker]).connects({0, 0}, {22, 11}));
    CHECK(scene.refusal(order::Detonate{beneath(scene['Z'])}, kBlue) == "There is no charge of yours there.");
    scene.order(order::Detonate{on_top(scene['Z'])});
    scene.run(30);
    CHECK(scene.game().ground(scene['Z']) <= 5000_mm);
    CHECK(scene.game().routes(scene[attacker]).connects({0, 0}, {22, 11}));
    CHECK_FALSE(scene.world().units.holds(defender));
    CHECK(scene[beyond].health == Health{100});
    check_nothing_is_in_the_ground(scene);

    const auto width = [](const std::string& depth, const std::string& charge) {
        Scene alone(padded("...............Z...............\n", 15),
                    {.legend = fmt::format("Z = {{ gallery_m = {}, under = '{}' }}", depth, charge)});
        alone.order(order::Detonate{beneath(alone['Z'])});
        alone.run(20);
        int low = 0;
        for (int x = 0; x < 31; ++x) low += alone.game().ground(TilePos{x, 15}) < 5750_mm ? 1 : 0;
        return low;
    };
    CHECK(width("5.5", "mine_charge") < width("3.5", "mine_charge"));
    CHECK(width("3.5", "mine_charge") < width("3.5", "great_charge"));
}

TEST_CASE("a land mine is hidden from the enemy, and goes off only under him") {
    Scene scene("A.....m.....B", {.legend = "m = { structure = 'land_mine' }"});
    const Structure mine = *scene.game().piece(on_top(scene['m']), Slot::fitting);
    CHECK(sight::is_known(scene.game(), kRed, mine));
    CHECK_FALSE(sight::is_known(scene.game(), kBlue, mine));
    for (const Side side : {kRed, kBlue}) {
        const auto man = scene.post(scene['A'], {.side = side});
        scene.order(order::Move{{man}, on_top(scene['B'])}, side);
        scene.run(6);
        CHECK((scene.world().units.holds(man) && !scene[man].downed) == (side == kRed));
        if (side == kRed) remove_unit(scene.game(), man);
    }
}

/// A line at x = 10, and raiders who come from the east.
Scene besieged(const std::string& raiders, const std::string& counter_mine = std::string(59, '.')) {
    const std::string level = "..........t" + std::string(59, '.');
    Scene scene(rows(12, level) + "..H.......t" + counter_mine + '\n' + rows(12, level),
                {.keys = "hour = 0\nwave = [{ at_s = 0, from = 'east', raiders = " + raiders + " }]",
                 .legend = std::string(kMining) +
                           "H = { structure = 'beacon' }\nL = { gallery_m = 3.5, under = 'listening_post' }"});
    for (const int y : {11, 13}) scene.order(order::HoldFire{{scene.post({10, y})}});
    return scene;
}

TEST_CASE("besiegers dig their way from out of range to grenade range") {
    Scene scene = besieged("{ besieger = 6 }");
    int first_dug = 0;
    int nearest_dug = 99;
    const bool has_thrown = scene.run_until(300, [&] {
        for (const TilePos tile : TileRect{{11, 0}, {69, 24}}) {
            if (scene.game().top(tile) > 5000_mm || (scene.world().land.marks[tile] & kDug) == 0) continue;
            first_dug = first_dug == 0 ? tile.x : first_dug;
            nearest_dug = std::min(nearest_dug, tile.x);
        }
        return scene.count_events<event::Launch>() > 0;
    });
    CHECK(has_thrown);
    CHECK(first_dug - 10 > 36);
    CHECK(nearest_dug - 10 <= 14);
    for (int x = nearest_dug; x <= first_dug; ++x) {
        int dug = 0;
        for (int y = 0; y < 25; ++y) dug += scene.game().sunken({x, y}) ? 1 : 0;
        CHECK(dug > 0);
    }
    CHECK(scene.audit() == "");
}

TEST_CASE("miners are heard, and blow up the line unless a counter-mine stops them") {
    const auto line_stands = [](Scene& scene) {
        return scene.game().top(TilePos{10, 12}) == 5000_mm && scene.game().top(TilePos{9, 12}) == 6000_mm;
    };
    Scene undefended = besieged("{ miner = 4 }");
    CHECK(undefended.run_until(240, [&] { return !line_stands(undefended); }));
    CHECK(undefended.notices().find("hears picks under the ground, to the") != std::string::npos);
    undefended.run(5);
    CHECK(undefended.world().colony(kRed).fallen == 2);

    Scene countered = besieged("{ miner = 4 }", ".LuuuuM" + std::string(52, '.'));
    const Noise& noise = countered.world().colony(kRed).noise;
    REQUIRE(countered.run_until(
        240, [&] { return noise.heard_at > 0_ticks && within(noise.guess, countered['M'], 3000_mm); }));
    CHECK(std::none_of(
        countered.world().land.galleries.entries.begin(), countered.world().land.galleries.entries.end(),
        [&](const auto& cell) { return cell.tile.x > countered['M'].x + 4 && cell.value.is_known_to(kRed); }));
    countered.order(order::Detonate{beneath(countered['M'])});
    countered.run(90);
    CHECK(countered.world().colony(kRaiders).fallen > 0);
    CHECK(line_stands(countered));
    check_nothing_is_in_the_ground(countered);
}

TEST_CASE("a counter-mine breaks into the enemy's gallery, which is then known") {
    Scene scene(padded(".abcdefuu.vvvvv.\n", 2),
                {.legend = std::string(kMining) + "v = { gallery_m = 3.5, side = 2 }"});
    const auto miner = scene.worker({0, 2});
    CHECK_FALSE(sight::is_known(scene.game(), kRed, beneath(scene['v'])));
    scene.order(order::Tunnel{{9, 2}, {9, 2}, {}});
    REQUIRE(scene.finish_work(60));
    CHECK(sight::is_known(scene.game(), kRed, beneath(scene['v'])));
    CHECK(scene.game().routes(scene[miner]).connects(scene[miner].place(), beneath({14, 2})));
    CHECK(scene.notices() == "We have broken into somebody else's gallery.\n");
}

TEST_CASE("among hollows the line of fire is the same from both ends, and its preview is exact") {
    int open_lines = 0;
    int under_ends = 0;
    for_all(60, [&] {
        std::string picture;
        for (int y = 0; y < 7; ++y) {
            for (int x = 0; x < 12; ++x) picture += ".uuuuvwzffedGk"[pick(0, 13)];
            picture += '\n';
        }
        Scene scene(picture, {.legend = std::string(kMining) +
                                        "v = { gallery_m = 2.5 }\nw = { gallery_m = 3, under = 'gabion' }\nz = { "
                                        "gallery_m = 3, height_m = 1 }\nk = { gallery_m = 4, height_m = -1 }"});
        const auto anywhere = [&](Side side) {
            const TilePos tile{pick(0, 11), pick(0, 6)};
            const Posting posting{.side = side, .stance = static_cast<StanceOrder>(pick(0, 2))};
            return scene.game().standable(beneath(tile)) && pick(0, 3) > 0 ? scene.post_under(tile, posting)
                                                                           : scene.post(tile, posting);
        };
        for (int pair = 0; pair < 12; ++pair) {
            const auto a = anywhere(kRed);
            const auto b = anywhere(kBlue);
            const Volley there = scene.fire(a, b, 600, false);
            const Volley back = scene.fire(b, a, 0, false);
            RC_ASSERT(there.seen.line.sight.clear == back.seen.line.sight.clear);
            RC_ASSERT((there.seen.chance > Fixed{}) == (back.seen.chance > Fixed{}));
            RC_ASSERT(std::abs(there.hits - there.seen.chance.of(600)) <= 50);
            open_lines += there.seen.line.sight.clear && scene[a].storey == Storey::under ? 1 : 0;
            under_ends += scene[a].storey == Storey::under ? 1 : 0;
            remove_unit(scene.game(), a);
            remove_unit(scene.game(), b);
        }
    });
    CHECK(open_lines > 15);
    CHECK(open_lines < under_ends / 2);
}

TEST_CASE("a route is found wherever steps lead, over and under and across the seams of a large map") {
    for_all(4, [] {
        std::string picture;
        for (int y = 0; y < 20; ++y) {
            for (int x = 0; x < 150; ++x) picture += x < 110 ? '.' : "..uuuvfedcb#"[pick(0, 11)];
            picture += '\n';
        }
        Scene scene(picture, {.legend = std::string(kMining) + "v = { gallery_m = 2.5 }"});
        const Game& game = scene.game();
        const RouteMap& map = game.caches.routes[0];
        path::RouteFinder finder;
        for (int trial = 0; trial < 12; ++trial) {
            const Place from = game.caches.tiles.places_of({pick(110, 149), pick(0, 19)}).back();
            remove_voxel(scene.game(), {pick(125, 130), pick(0, 19)}, kDug);
            scene.game().refresh_routes();
            if (!game.standable(from)) continue;
            std::vector<Place> reached =
                flood(game, from, 150, SIZE_MAX, [&](Place a, Place b) { return map.can_step(a, b); });
            const auto route = finder.find(game, path::on_foot(game, game.rules.units.rows[0]), from, reached.back());
            RC_ASSERT(route.has_value());
            for (std::size_t i = 1; i < route->size(); ++i) RC_ASSERT(map.can_step((*route)[i], (*route)[i - 1]));
            std::size_t labelled = 0;
            for (const TilePos tile : game.world.bounds()) {
                for (const Place place : game.caches.tiles.places_of(tile))
                    labelled += map.connects(from, place) ? 1 : 0;
            }
            RC_ASSERT(labelled == reached.size());
        }
        RC_ASSERT(game.audit() == std::vector<std::string_view>{"earth"});
    });
}

}  // namespace
}  // namespace gabion::test
