// Each kind of foolishness in the scene that first showed it, and in another guise.
#include <fmt/ranges.h>

#include "sim/ai/think.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/describe/activity.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/persist/inspect.hpp"
#include "sim/terrain/fire.hpp"
#include "tests/support/property.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const Staging kSenseLegend{.legend = R"(
w = { structure = "workshop" }
f = { structure = "field" }
R = { structure = "timber_roof" }
I = { structure = "pillar" }
x = { height_m = -3 }
L = { height_m = -3, structure = "ladder" }
"=" = { height_m = -3, structure = "plank_bridge" }
H = { height_m = 3 }
d = { structure = "door", side = 2 })"};

Scene played(const std::string& name, int ticks) {
    Scene scene = scene_file("sense/" + name);
    scene.run(ticks / kSecond.value);
    CHECK(scene.game().audit().empty());
    return scene;
}

bool is_unhurt(Scene& scene, std::uint32_t index) {
    return scene.is_alive(index) && scene.listed(index).health == Health{100};
}

Id<Vehicle> leave_parked(Scene& scene, const std::string& kind, TilePos tile, Side side = kRed) {
    const Id<Vehicle> id = spawn_vehicle(scene.game(), scene.row<VehicleDef>(kind), side, on_top(tile), {}).id;
    scene.game().refresh_routes();
    return id;
}

TEST_CASE("thinking changes nothing, and gives the same intents in any order") {
    Scene scene = scene_file("outpost");
    for (int second = 0; second < 30; ++second) {
        scene.run(1);
        const Game before = scene.game();
        std::vector<ai::Intent> forward;
        for (const Unit& unit : scene.world().units) forward.push_back(ai::decide(scene.game(), unit));
        Game first = before;
        Game second_try = before;
        std::vector<ai::Intent> backward(forward.size());
        for (std::size_t i = forward.size(); i-- > 0;) backward[i] = ai::decide(scene.game(), scene[forward[i].unit]);
        REQUIRE(persist::diff(before, scene.game(), 1).empty());
        for (const ai::Intent& intent : forward) ai::apply_intent(first, intent);
        for (const ai::Intent& intent : backward) ai::apply_intent(second_try, intent);
        REQUIRE(persist::diff(first, second_try, 1).empty());
    }
}

TEST_CASE("a deep pit is dug, and nobody starves at it") {
    Scene scene = played("deep-pit", 24'000);
    for (std::uint32_t each = 0; each < 5; ++each) CHECK(is_unhurt(scene, each));
    CHECK(scene.world().plans.size() == 0);
}

TEST_CASE("a rider gets off to eat, and gets on again") {
    Scene scene = played("starving-rider", 22'000);
    CHECK(is_unhurt(scene, 0));
    CHECK(scene.run_until(20, [&] { return static_cast<bool>(scene.listed(0).vehicle); }));
}

TEST_CASE("the only doctor leaves his bench for a casualty") {
    Scene scene = played("too-busy-to-dress", 800);
    CHECK((scene.listed(1).health < Health{36} && scene.listed(1).bleeding == 0));
}

TEST_CASE("a long job is broken off for a meal and for sleep, and is then finished") {
    Scene scene("w.....", {.legend = kSenseLegend.legend, .mod = {table("recipes", "id,work_s\npistol,600")}});
    const auto smith = scene.worker({3, 0});
    scene.stock({4, 0}, "scrap", 2);
    scene.stock({5, 0}, "ration", 5);
    scene.order(order::Make{scene.row<RecipeDef>("pistol"), 1});
    scene.order(order::Keep{scene.row<RecipeDef>("ammunition"), 0});
    CHECK_FALSE(scene.run_until(
        1100, [&] { return scene[smith].needs.hunger == kOne || scene[smith].needs.tiredness == kOne; }));
    CHECK(scene.count_items("pistol") == 1);
}

TEST_CASE("a casualty who has been dressed is not left in flames, and his doctor keeps out of them") {
    Scene scene(rows(5, "........"));
    const auto patient = scene.worker({5, 2});
    const auto doctor = scene.worker({0, 0});
    scene.game().pending.hits.push_back({patient, Health{66}});
    REQUIRE(scene.run_until(20, [&] { return scene[patient].downed && scene[patient].bleeding == 0; }));
    const Place lay = scene[patient].place();
    terrain::ignite(scene.game(), lay);
    scene.run(5);
    CHECK(scene[patient].place() != lay);
    CHECK(scene[doctor].health >= Health{95});
}

TEST_CASE("turnips that nobody can reach are not stock") {
    Scene scene = played("stock-out-of-reach", 30'000);
    CHECK(scene.is_alive(0));
}

TEST_CASE("rations left in a wagon are eaten") {
    Scene scene = played("left-in-the-wagon", 24'000);
    CHECK(is_unhurt(scene, 0));
}

TEST_CASE("ammunition in a pit does not stop the workshop, and timber in a wagon is built with") {
    Scene scene(rows(2, "w..........x") + rows(3, "............"), kSenseLegend);
    scene.worker({1, 1});
    scene.stock({11, 0}, "ammunition", 30);
    scene.stock({2, 0}, "scrap", 1);
    const Goods load{scene.row<ItemDef>("timber"), 4};
    scene.world().vehicles[leave_parked(scene, "wagon", {5, 3})][Mount::box].cargo = {load};
    add_to_ledger(scene.game(), load, 1);
    CHECK(colony::count_stock(scene.game(), kRed)[scene.row<ItemDef>("ammunition").value] == 0);
    scene.build("plank_wall", {8, 0}, {8, 0});
    scene.run(90);
    CHECK(scene.count_items("ammunition") == 32);
    CHECK(scene.count_structures("plank_wall") == 1);
}

TEST_CASE("fire at a spot does not block the orders behind it") {
    Scene scene = played("endless-fire", 6000);
    CHECK(scene.listed(0).tile() == TilePos{1, 4});
}

TEST_CASE("boarding, driving and getting off can be queued") {
    Scene scene = played("queued-ride", 1000);
    CHECK((!scene.listed(0).vehicle && scene.listed(0).tile().x >= 19));
}

TEST_CASE("three queued throws go to three men") {
    Scene scene = played("three-throws", 1000);
    CHECK(scene.count_events<event::Launch>() == 3);
}

TEST_CASE("a move through a wall is accepted behind an order to break it, and an order that fails says why") {
    Scene scene("A..|..B");
    const auto soldier = scene.post(scene['A'], {.kind = "colonist"});
    const order::Move through{{soldier}, on_top(scene['B']), false, true};
    CHECK(scene.refusal(through) == "There is no way to get there.");
    scene.order(order::FireAt{{soldier}, {3, 0}});
    scene.order(through);
    CHECK(scene.run_until(200, [&] { return scene[soldier].tile() == scene['B']; }));

    const order::Throw lob{{soldier}, on_top(scene['A']), scene.row<WeaponDef>("smoke"), true};
    scene.order(order::Move{{soldier}, {5, 0}});
    scene.order(lob);
    CHECK(scene.refusal(lob) == "Nobody selected has a smoke grenade left.");
    scene.order(order::Equip{{soldier}, scene.row<ItemDef>("smoke"), false});
    scene[soldier].kit.clear();
    scene.run(3);
    CHECK(scene.notices().find("gives up an order. He has nothing left to fire.") != std::string::npos);
}

TEST_CASE("a full queue refuses the next order") {
    Scene scene("A..................B");
    const auto soldier = scene.post(scene['A']);
    const order::Move move{{soldier}, on_top(scene['B']), false, true};
    for (int i = 0; i < 32; ++i) scene.order(move);
    CHECK(scene.refusal(move) == "A soldier remembers at most 32 orders.");
}

TEST_CASE("in a truce a soldier goes round a rival's door") {
    Scene scene = played("rivals-door", 1000);
    CHECK(scene.listed(0).tile() == TilePos{9, 2});
}

TEST_CASE("a hungry man does not make for food behind a rival's door") {
    Scene scene("..|||...............\n.AdB|..............C\n..|||...............\n....................", kSenseLegend);
    const auto hungry = scene.worker(scene['A']);
    scene[hungry].needs.hunger = kOne * 3 / 4;
    scene.stock(scene['B'], "ration", 1);
    scene.stock(scene['C'], "ration", 1);
    CHECK(scene.run_until(20, [&] { return scene[hungry].needs.hunger < kOne / 2; }));
    CHECK(scene.count_structures("door") == 1);
}

TEST_CASE("a bridge is taken down from the bank") {
    Scene scene = played("bridge-taken-down", 400);
    for (std::uint32_t each = 0; each < 2; ++each)
        CHECK((is_unhurt(scene, each) && !scene.game().sunken(scene.listed(each).tile())));
    CHECK(scene.count_structures("plank_bridge") == 0);
}

TEST_CASE("the last ladder is taken down from above") {
    Scene scene = played("last-ladder", 800);
    CHECK(scene.listed(0).tile() == TilePos{0, 0});
    CHECK(scene.count_structures("ladder") == 0);
}

TEST_CASE("nobody digs away the bank under a bridge while a soldier stands on it") {
    Scene scene("......\n..=xxx\n..xxxx", kSenseLegend);
    const auto sentry = scene.post({2, 1});
    scene.worker({0, 0});
    scene.order(order::Dig{{1, 1}, {1, 1}});
    scene.order(order::Dig{{2, 0}, {2, 0}});
    scene.run(90);
    CHECK((scene[sentry].health == Health{100} && scene.count_structures("plank_bridge") == 1));
    scene.order(order::Move{{sentry}, {0, 2}});
    CHECK(scene.finish_work(90));
}

TEST_CASE("a hungry man in a pit digs himself out") {
    Scene scene(rows(2, "..........") + "....x.....\n" + rows(2, ".........."), kSenseLegend);
    const auto prisoner = scene.worker({4, 2});
    scene.stock({9, 0}, "ration", 3);
    scene[prisoner].needs.hunger = kOne * 9 / 10;
    CHECK(scene.run_until(60, [&] { return scene[prisoner].needs.hunger < kOne / 2; }));
}

TEST_CASE("a mortar is not fired under a roof") {
    Scene scene = played("mortar-under-a-roof", 300);
    CHECK(is_unhurt(scene, 0));
}

TEST_CASE("a thrower steps back from a wall") {
    Scene scene = played("grenade-beside-a-wall", 200);
    CHECK((is_unhurt(scene, 0) && scene.count_events<event::Launch>() == 1));
}

TEST_CASE("no grenade is thrown out of a deep pit, and the thrower says why") {
    Scene scene("..x...........", kSenseLegend);
    const auto thrower = scene.post({2, 0}, {.kind = "colonist"});
    scene.order(order::Throw{{thrower}, {12, 0}, scene.row<WeaponDef>("grenade")});
    scene.run(10);
    CHECK(scene[thrower].health == Health{100});
    CHECK(scene.notices().find("would come back on him") != std::string::npos);
}

TEST_CASE("a hauler waits for a lit grenade") {
    Scene scene = played("lit-grenade", 100);
    CHECK(is_unhurt(scene, 1));
}

TEST_CASE("a walker goes round a fire that is lit ahead of him") {
    Scene scene = played("fire-on-the-route", 160);
    CHECK(is_unhurt(scene, 0));
}

TEST_CASE("a soldier runs from a comrade's grenade, and goes back to his place") {
    Scene scene(rows(11, std::string(22, '.')));
    const auto thrower = scene.post({1, 5}, {.kind = "colonist"});
    const auto sentry = scene.post({14, 5});
    scene.order(order::Throw{{thrower}, {14, 5}, scene.row<WeaponDef>("grenade")});
    scene.run(15);
    CHECK((scene[sentry].health == Health{100} && scene[sentry].tile() == TilePos{14, 5}));
}

TEST_CASE("whoever is under a roof stays there under shelling, and is unhurt while it stands") {
    Scene scene("t..........\n......RRR..\n......RIR..\n......RRR..\n...........",
                {.legend = kSenseLegend.legend,
                 .mod = {table("structures", "id,health\ntimber_roof,90000\npillar,90000"),
                         table("weapons", "id,ignite_pct\nmortar,0")}});
    const auto sleeper = scene.worker({6, 2});
    for (int shell = 0; shell < 8; ++shell) {
        scene.order(order::Bombard{scene.row<WeaponDef>("mortar"), {8 - shell % 3, 1}});
        scene.run(2);
        REQUIRE(scene.game().piece(scene[sleeper].place(), Slot::roof) != nullptr);
    }
    CHECK(scene[sleeper].health == Health{100});
}

TEST_CASE("no blow is struck up a cliff") {
    Scene scene = played("blows-up-a-cliff", 200);
    CHECK((is_unhurt(scene, 0) || !scene.is_alive(1) || scene.listed(1).health < Health{50}));
}

TEST_CASE("a blow reaches as far down as up, in every stance") {
    for (const char* height : {"1", "1.5", "1.75", "3"}) {
        Scene scene("S.", {.legend = fmt::format("S = {{ height_m = {} }}", height)});
        for (const StanceOrder stance : {StanceOrder::standing, StanceOrder::kneeling, StanceOrder::prone}) {
            const auto high = scene.post({0, 0}, {.stance = stance});
            const auto low = scene.post({1, 0}, {.side = kBlue});
            CHECK(scene.fire(high, low, 0, true, "bayonet").seen.can_fire ==
                  scene.fire(low, high, 0, true, "bayonet").seen.can_fire);
        }
    }
}

TEST_CASE("a shot past a wall's corner is the same in a mirror") {
    Scene scene = scene_file("sense/mirrored-sight");
    const auto sees = [&](TilePos from, TilePos to) {
        return scene.fire(scene.post(from), scene.post(to), 0).seen.sees;
    };
    CHECK(sees({0, 0}, {2, 1}) == sees({2, 0}, {0, 1}));
}

TEST_CASE("any shot has the same chance in a mirror and with the map turned on its side") {
    for_all(150, [] {
        constexpr int kSide = 9;
        std::vector<std::string> picture(kSide, std::string(kSide, '.'));
        for (int left = pick(3, 16); left > 0; --left)
            picture[pick(0, kSide - 1)][pick(0, kSide - 1)] = "G#t^"[pick(0, 3)];
        const TilePos from{pick(0, 2), pick(0, kSide - 1)};
        const TilePos to{pick(4, kSide - 1), pick(0, kSide - 1)};
        picture[from.y][from.x] = picture[to.y][to.x] = '.';
        const auto chance = [&](auto turned) {
            std::vector<std::string> image = picture;
            for (const TilePos tile : TileRect{{0, 0}, {kSide - 1, kSide - 1}})
                image[turned(tile).y][turned(tile).x] = picture[tile.y][tile.x];
            Scene scene(fmt::format("{}\n", fmt::join(image, "\n")));
            return scene.fire(scene.post(turned(from)), scene.post(turned(to)), 0).seen.chance.value;
        };
        const auto plain = chance([](TilePos tile) { return tile; });
        RC_ASSERT(plain == chance([](TilePos tile) { return TilePos{kSide - 1 - tile.x, tile.y}; }));
        RC_ASSERT(plain == chance([](TilePos tile) { return TilePos{tile.y, tile.x}; }));
    });
}

TEST_CASE("two riflemen in a passage fight from two tiles") {
    Scene scene = played("two-on-a-tile", 400);
    CHECK(scene.listed(0).tile() != scene.listed(1).tile());
}

TEST_CASE("those who eat from one pile sleep on tiles of their own") {
    Scene scene(rows(5, "......"));
    scene.stock({3, 2}, "ration", 9);
    for (int i = 0; i < 4; ++i) scene[scene.worker({i, 0})].needs = {kOne * 7 / 10, kOne * 8 / 10};
    scene.run(25);
    for (const Unit& unit : scene.world().units)
        CHECK((unit.job.asleep() && scene.game().caches.bodies[unit.tile()] == 1));
}

TEST_CASE("feet and tracks go round a parked wagon") {
    Scene scene(rows(15, std::string(32, '.')));
    const auto wagon = leave_parked(scene, "wagon", {16, 7});
    const auto hull = hull_tiles(scene.world(), scene.game().rules, scene.world().vehicles[wagon]);
    const auto walker = scene.post({10, 7});
    scene.order(order::Move{{walker}, {22, 7}});
    CHECK_FALSE(scene.run_until(10, [&] { return scene.game().caches.hulls[scene[walker].tile()] > 0; }));
    CHECK(scene[walker].tile() == TilePos{22, 7});

    scene.order(order::PlaceVehicle{scene.row<VehicleDef>("landship"), {4, 7}});
    scene.order(order::Move{{}, {28, 7}, false, false, {{1, 1}}});
    CHECK_FALSE(scene.run_until(60, [&] {
        return std::any_of(hull.begin(), hull.end(), [&](TilePos tile) { return scene.game().caches.hulls[tile] > 1; });
    }));
    CHECK(scene.world().vehicles[{1, 1}].tile().x >= 26);
}

TEST_CASE("a landship stops short of a wagon that fills the road, and says so") {
    Scene scene(rows(3, std::string(32, '.')));
    leave_parked(scene, "wagon", {16, 1});
    scene.order(order::PlaceVehicle{scene.row<VehicleDef>("landship"), {3, 1}});
    scene.order(order::Move{{}, {28, 1}, false, false, {{1, 1}}});
    scene.run(40);
    CHECK(scene.world().vehicles[{1, 1}].tile().x <= 13);
    CHECK(scene.notices().find("cannot get past a parked vehicle") != std::string::npos);
}

TEST_CASE("a raider breaks a tree that bars the way") {
    Scene scene = played("tree-in-the-way", 6000);
    CHECK(scene.count_structures("tree") == 0);
}

TEST_CASE("a raider gets across a ditch and over a bank") {
    for (const std::string obstacle : {"xx", "HH"}) {
        Scene scene(rows(3, "....." + obstacle + "....."), kSenseLegend);
        scene.post({0, 1}, {.side = kRed});
        scene.order(order::HoldFire{{{0, 1}}});
        scene.world().colony(kRed).home = {0, 1};
        const auto raider = scene.post({11, 1}, {.kind = "fishfolk", .side = kRaiders, .drafted = false});
        scene[raider].raiding = true;
        CHECK_MESSAGE(scene.run_until(120, [&] { return scene[raider].tile().x <= 4; }), obstacle);
    }
}

TEST_CASE("a dig of the whole map gets done piece by piece, and its spoil does not fall back in") {
    Scene scene = scene_file("sense/great-dig");
    scene.run(1);
    const std::size_t ordered = scene.world().plans.size();
    scene.run(60);
    CHECK(ordered - scene.world().plans.size() > 100);
    CHECK(scene.count_items("earth") > 500);
}

TEST_CASE("plans that cannot be reached or supplied are parked, and wake when they can be") {
    Scene scene(rows(20, std::string(20, '.') + "|" + std::string(10, '.')));
    scene.worker({25, 5});
    scene.order(order::Dig{{0, 0}, {9, 19}});
    scene.build("gabion", {28, 0}, {28, 9});
    const auto count_parked = [&] {
        int parked = 0;
        for (const Plan& plan : scene.world().plans) parked += plan.parked ? 1 : 0;
        return parked;
    };
    scene.run(2);
    CHECK(count_parked() == 210);
    scene.stock({25, 5}, "earth", 20);
    scene.order(order::TakeDown{{20, 5}, {20, 5}});
    CHECK(scene.run_until(120, [&] { return count_parked() == 0; }));
}

}  // namespace
}  // namespace gabion::test
