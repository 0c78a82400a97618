#include "sim/describe/work.hpp"

#include "sim/ai/think.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/chores.hpp"
#include "sim/colony/kit.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/describe/activity.hpp"
#include "sim/describe/alerts.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/people/character.hpp"
#include "sim/persist/inspect.hpp"
#include "sim/persist/snapshot.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

const Staging kFurnished{.legend = R"(
w = { structure = "workshop" }
k = { structure = "kitchen" }
b = { structure = "bed" }
f = { structure = "field" }
d = { structure = "door" }
c = { structure = "crate" })"};

std::string doing(Scene& scene, Id<Unit> id) { return describe::activity(scene.game(), scene[id]); }

int lying_at(Scene& scene, TilePos tile, const std::string& item) {
    const Pile* pile = pile_at(scene.game(), on_top(tile),
                               [&](const Pile& each) { return each.goods.kind == scene.row<ItemDef>(item); });
    return pile != nullptr ? pile->goods.count : 0;
}

bool worries_about(Scene& scene, std::string_view words) {
    const auto worries = describe::alerts_for(scene.game(), kRed);
    return std::any_of(worries.begin(), worries.end(),
                       [&](const describe::Alert& alert) { return alert.text.find(words) != std::string::npos; });
}

bool comes_to_rest(Scene& scene) {
    scene.run(90);
    return !scene.run_until(20, [&] {
        bool busy = false;
        for (const Unit& unit : scene.world().units) busy = busy || unit.job.personal == PersonalJob::haul;
        return busy;
    });
}

TEST_CASE("with a full store or two equal stores or a homeless item hauling comes to rest") {
    Scene scene(rows(7, "............"));
    for (int i = 0; i < 4; ++i) scene.worker({i, 0});
    scene.order(order::Stockpile{{10, 1}, {10, 1}});
    scene.order(order::Stockpile{{10, 5}, {10, 5}});
    for (const int y : {1, 5}) scene.order(order::FilterStore{{10, y}, {scene.row<ItemDef>("idol")}, false});
    scene.stock({1, 3}, "stone", 110);
    scene.stock({2, 6}, "idol", 1);
    CHECK(comes_to_rest(scene));
    CHECK(lying_at(scene, {10, 1}, "stone") >= 50);
    CHECK(lying_at(scene, {10, 5}, "stone") >= 50);
    CHECK(lying_at(scene, {2, 6}, "idol") == 1);

    scene.order(order::Stockpile{{4, 3}, {4, 3}, 3});
    scene.order(order::FilterStore{{4, 3}, {scene.row<ItemDef>("stone")}, false});
    CHECK(comes_to_rest(scene));
    CHECK(lying_at(scene, {4, 3}, "idol") == 1);
    CHECK(scene.count_items("stone") == 110);
}

TEST_CASE("a hungry colonist whose nearest food is walled off eats the farther food") {
    Scene scene(".###...........\nA#B#..........C\n.###...........\n...............");
    const auto hungry = scene.worker(scene['A']);
    scene[hungry].needs.hunger = kOne;
    CHECK(worries_about(scene, "hungry"));
    scene.stock(scene['B'], "ration", 1);
    scene.stock(scene['C'], "ration", 1);
    CHECK(scene.run_until(20, [&] { return scene[hungry].needs.hunger < kOne / 2; }));
    CHECK(lying_at(scene, scene['B'], "ration") == 1);
}

TEST_CASE("one reachable job among five hundred unreachable ones gets done") {
    Scene scene(rows(25, std::string(21, '.') + "#" + std::string(40, '.')));
    const auto digger = scene.worker({22, 12});
    scene.order(order::Dig{{0, 0}, {19, 24}});
    scene.order(order::Dig{{60, 0}, {60, 0}});
    CHECK(scene.run_until(60, [&] { return scene.world().plans.size() == 500; }));
    scene.run(2);
    CHECK(doing(scene, digger) == "idle: the work waits, as nobody can get to it");
}

TEST_CASE("of two plans with material for one exactly one is finished and the other says what it lacks") {
    Scene scene(rows(7, "............"));
    const auto idler = scene.worker({0, 0});
    scene.worker({11, 6});
    for (const TilePos tile : {TilePos{1, 0}, {10, 6}, {1, 5}, {10, 1}}) scene.stock(tile, "timber", 1);
    scene.build("plank_wall", {2, 2}, {2, 2});
    scene.build("plank_wall", {9, 4}, {9, 4});
    scene.run(60);
    CHECK(scene.count_structures("plank_wall") == 1);
    CHECK(doing(scene, idler).starts_with("idle: the work waits, as it lacks"));
}

TEST_CASE("of two players who build on one tile in one tick one is told") {
    Scene scene("....");
    for (const Seat seat : {Seat{0}, Seat{1}})
        scene.simulation.execute({seat, kRed, 1, order::Build{scene.row<StructureDef>("gabion"), {1, 0}, {1, 0}, 0}});
    const std::vector<Event> events = scene.simulation.take_events();
    REQUIRE(events.size() == 1);
    CHECK(std::get<event::CommandRefused>(events[0]).seat == Seat{1});
    CHECK(scene.world().plans.size() == 1);
}

TEST_CASE("no item appears or vanishes whatever interrupts a haul and a craft at whatever tick") {
    Scene start("......\n...w..\n......", kFurnished);
    const auto hand = start.worker({0, 0});
    start.order(order::Keep{start.row<RecipeDef>("ammunition"), 0});
    start.order(order::Keep{start.row<RecipeDef>("firepot"), 2});
    start.order(order::Stockpile{{5, 0}, {5, 2}});
    start.stock({0, 2}, "earth", 3);
    start.stock({1, 2}, "timber", 3);
    const std::vector<std::function<void(Scene&)>> interruptions{
        [&](Scene& scene) { scene.order(order::Draft{{hand}}); },
        [&](Scene& scene) { scene.game().pending.hits.push_back({hand, Health{500}}); },
        [&](Scene& scene) { scene.order(order::Keep{scene.row<RecipeDef>("firepot"), 0}); },
        [&](Scene& scene) { scene.order(order::RankStore{{5, 0}, 0}); },
        [&](Scene& scene) {
            scene.game().pending.structure_damage.push_back(
                {scene.game().piece({3, 1}, Slot::structure)->id, Health{1000}});
        },
        [&](Scene& scene) {
            scene.game() = must(persist::read_save(must(persist::write_save(scene.game(), {})))).game;
        }};
    int faults = 0;
    for (;
         lying_at(start, {5, 0}, "timber") + lying_at(start, {5, 1}, "timber") + lying_at(start, {5, 2}, "timber") != 1;
         start.simulation.step()) {
        REQUIRE(start.world().tick < kSecond * 60);
        for (const auto& interrupt : interruptions) {
            Scene scene(start.game());
            interrupt(scene);
            scene.run(2);
            faults += scene.game().audit().empty() && scene.count_items("earth") * 2 + scene.count_items("firepot") == 6
                          ? 0
                          : 1;
        }
    }
    CHECK(faults == 0);
    CHECK(start.count_items("firepot") == 2);
}

TEST_CASE("the ledger notices an item that comes from nowhere") {
    Scene scene("..");
    drop_goods(scene.game(), {0, 0}, {scene.row<ItemDef>("timber"), 1});
    CHECK(scene.game().audit() == std::vector<std::string_view>{"ledger"});
}

TEST_CASE("fields and a kitchen keep rations in stock and skill grows with use") {
    Scene scene("ffff....\n........\n..k.....", kFurnished);
    const auto cook = scene.worker({5, 1});
    const auto practice = scene[cook].character.practice;
    scene.order(order::Keep{scene.row<RecipeDef>("medicine"), 0});
    scene.order(order::Keep{scene.row<RecipeDef>("ration"), 2});
    const auto stock = colony::count_stock(scene.game(), kRed);
    CHECK(describe::bill_stall(scene.game(), kRed, scene.game().rules[scene.row<RecipeDef>("ration")],
                               colony::Demand(scene.game(), kRed, stock)) == "lacks turnips");
    scene.run(700);
    CHECK(scene.count_items("ration") >= 2);
    CHECK(scene.count_items("ration") <= 3);
    CHECK(scene[cook].character.practice > practice);
}

TEST_CASE("no chain of recipes is more than three deep") {
    const auto& recipes = base_rules().recipes.rows;
    const std::function<int(Ref<ItemDef>)> depth = [&](Ref<ItemDef> item) {
        int deepest = 0;
        for (const RecipeDef& recipe : recipes) {
            for (const Goods& input : recipe.inputs)
                deepest = std::max(deepest, recipe.output.kind == item ? 1 + depth(input.kind) : 0);
        }
        return deepest;
    };
    for (const RecipeDef& recipe : recipes) CHECK(depth(recipe.output.kind) <= 3);
}

TEST_CASE("priorities decide what is done first and do-this-now overrules them") {
    Scene scene(rows(5, "............"));
    const auto hand = scene.worker({5, 2});
    scene.stock({5, 2}, "earth", 2);
    scene.order(order::Prioritise{{hand}, WorkCategory::dig, 1});
    scene.order(order::Prioritise{{hand}, WorkCategory::build, 0});
    scene.build("gabion", {6, 2}, {6, 2});
    scene.order(order::Dig{{0, 0}, {0, 0}, 250_mm});
    scene.run(20);
    CHECK(scene.game().sunken({0, 0}));
    CHECK(doing(scene, hand) == "idle: he is told not to build");
    scene.order(order::DoNow{{hand}, {6, 2}});
    CHECK(scene.finish_work(20));
}

TEST_CASE("colonists repair damage and put out fires unasked") {
    Scene scene(rows(3, "....|..."));
    scene.worker({0, 0});
    scene.order(order::Ignite{{4, 1}});
    scene.run(90);
    REQUIRE(scene.count_structures("plank_wall") == 3);
    for (const Structure& wall : scene.world().structures) CHECK(wall.health > Health{197});
}

TEST_CASE("a bed in a room rests better than one outside and that better than the ground") {
    const auto sleep_in = [](const std::string& picture, Bedding expected) {
        Scene scene(picture, kFurnished);
        const auto sleeper = scene.worker({0, 0});
        scene[sleeper].needs.tiredness = kOne;
        REQUIRE(scene.run_until(200, [&] { return scene[sleeper].needs.tiredness == Fixed{}; }));
        CHECK(scene[sleeper].needs.slept == expected);
        return scene.world().tick;
    };
    const Tick outside = sleep_in("......\n.|.||.\n.|.b|.\n.||||.\n......", Bedding::plain);
    CHECK(sleep_in("......\n.|d||.\n.|.b|.\n.||||.\n......", Bedding::snug) < outside);
    CHECK(sleep_in("......", Bedding::rough) > outside);
}

TEST_CASE("a raider must break a door that its owner walks through") {
    for (const Side side : {kRed, kBlue}) {
        Scene scene("A.d.B", kFurnished);
        const auto walker = scene.post(scene['A'], {.side = side});
        scene.order(order::Move{{walker}, on_top(scene['B'])}, side);
        CHECK(scene.run_until(120, [&] { return scene[walker].tile() == scene['B']; }));
        CHECK(scene.count_structures("door") == (side == kRed ? 1 : 0));
    }
}

TEST_CASE("the barber dresses a downed man and carries him to a bed where he recovers") {
    Scene scene("b.........A\nB..........", kFurnished);
    const auto patient = scene.worker(scene['A']);
    scene.post(scene['B'], {.kind = "barber", .drafted = false});
    scene.game().pending.hits.push_back({patient, Health{75}, Cause::of(scene.row<WeaponDef>("rifle"))});
    scene.simulation.step();
    CHECK(worries_about(scene, "bleeding"));
    CHECK(scene.run_until(25, [&] { return scene[patient].bleeding == 0 && scene[patient].tile() == scene['b']; }));
    CHECK(scene.run_until(180, [&] { return !scene[patient].downed; }));
}

TEST_CASE("a colonist fetches the kit chosen for him and its ammunition") {
    Scene scene(rows(3, ".........."));
    const auto soldier = scene.worker({0, 0});
    scene.stock({9, 0}, "machine_gun", 1);
    scene.stock({9, 2}, "vest", 1);
    scene.stock({5, 1}, "firepot", 5);
    for (const char* item : {"machine_gun", "vest", "firepot"})
        scene.order(order::Equip{{soldier}, scene.row<ItemDef>(item)});
    scene.order(order::Equip{{soldier}, scene.row<ItemDef>("smoke"), false});
    scene.run(40);
    const auto has = [&](const std::string& item) {
        return colony::is_equipped_with(scene.game().rules, scene[soldier], scene.row<ItemDef>(item));
    };
    CHECK((has("machine_gun") && has("vest") && has("firepot") && !has("rifle") && !has("smoke")));
    CHECK(colony::ammunition_left(scene.game().rules, scene[soldier]) > kOne / 2);
    CHECK(scene.count_items("rifle") == 1);
    CHECK(scene.game().audit().empty());
}

TEST_CASE("haulers fill a crate and a soldier beside it refills without moving") {
    Scene scene("A...................cB", kFurnished);
    scene.worker(scene['A']);
    scene.stock(scene['A'], "ammunition", 9);
    const auto soldier = scene.post(scene['B']);
    scene[soldier].arms[0].spare = 0;
    CHECK(worries_about(scene, "low on ammunition"));
    CHECK_FALSE(scene.run_until(30, [&] { return scene[soldier].tile() != scene['B']; }));
    CHECK(scene[soldier].arms[0].spare >= 40);
    CHECK(lying_at(scene, scene['c'], "ammunition") > 0);
}

TEST_CASE("a fallen commander is succeeded and mourned and stripped and buried") {
    Scene scene(rows(3, "........"));
    const auto survivor = scene.worker({0, 0});
    const auto captain = scene.post({7, 2}, {.kind = "captain"});
    scene.run(1);
    CHECK(scene.world().colony(kRed).commander == captain);
    const Fixed mood = people::mood_of(scene.game(), scene[survivor]);
    scene.game().pending.hits.push_back({captain, Health{500}});
    scene.run(40);
    CHECK(scene.world().colony(kRed).commander == survivor);
    CHECK(scene.world().colony(kRed).roll.size() == 1);
    CHECK(people::mood_of(scene.game(), scene[survivor]) < mood);
    CHECK(scene.count_structures("grave") == 1);
    CHECK(colony::count_stock(scene.game(), kRed)[scene.row<ItemDef>("coat").value] == 1);
}

TEST_CASE("the alarm sends everybody to his post and the all-clear back to work") {
    Scene scene(rows(9, "..........t."));
    const auto posted = scene.worker({3, 3});
    const auto other = scene.worker({0, 0});
    scene.order(order::Post{{posted}});
    scene.order(order::Dig{{0, 8}, {5, 8}, 250_mm, false, true});
    scene.run(3);
    scene.order(order::Alarm{true});
    scene.run(12);
    CHECK(scene[posted].tile() == TilePos{3, 3});
    CHECK(scene.game().sunken(scene[other].tile()));
    scene.order(order::Alarm{false});
    CHECK(scene.finish_work(40));
}

TEST_CASE("the undrafted take shelter rather than haul near an enemy") {
    Scene scene(rows(5, "t" + std::string(29, '.')), {.mod = {table("units", "id,arms\ncolonist,none")}});
    const auto hauler = scene.worker({8, 2});
    scene.order(order::HoldFire{{scene.post({25, 2}, {.side = kBlue})}}, kBlue);
    scene.order(order::Stockpile{{5, 0}, {5, 0}});
    scene.stock({20, 4}, "stone", 5);
    scene.run(15);
    CHECK(doing(scene, hauler) == "taking shelter");
    CHECK(scene[hauler].tile().x == 0);
    CHECK(lying_at(scene, {20, 4}, "stone") == 5);
}

TEST_CASE("walls go round beds and never on them") {
    Scene scene(".....\n.....\n..b..\n.....\nb....", kFurnished);
    scene.order(order::Build{scene.row<StructureDef>("plank_wall"), {0, 0}, {4, 4}, 0, true});
    CHECK(scene.world().plans.size() == 15);
    CHECK(scene.refusal(order::Build{scene.row<StructureDef>("gabion"), {2, 2}, {2, 2}}) == "Something is in the way.");
    CHECK(scene.refusal(order::Build{scene.row<StructureDef>("bed"), {1, 0}, {1, 0}}) ==
          "Something is already planned there.");
}

TEST_CASE("nobody is hurt by building a belt of spikes") {
    Scene scene(rows(5, "........."));
    const auto builder = scene.worker({0, 0});
    scene.stock({0, 0}, "timber", 15);
    scene.build("spikes", {3, 0}, {5, 4});
    CHECK(scene.finish_work(300));
    CHECK(scene[builder].health == Health{100});
}

TEST_CASE("the all-clear undrafts the wounded too") {
    Scene scene("....");
    const auto soldier = scene.post({0, 0});
    scene.game().pending.hits.push_back({soldier, Health{70}});
    scene.run(1);
    scene.order(order::Alarm{false});
    CHECK_FALSE(scene[soldier].drafted);
}

TEST_CASE("somebody walled in raises an alert") {
    Scene scene(".###.....\n.#A#.....\n.###.....\n.........");
    scene.worker(scene['A']);
    CHECK(worries_about(scene, "trapped"));
}

TEST_CASE("a command for a dead unit or another side's or a tile off the map is refused and changes nothing") {
    Scene scene("A..B");
    const auto ours = scene.post(scene['A']);
    const auto theirs = scene.post(scene['B'], {.side = kBlue});
    const Game before = scene.game();
    const auto reason = [&](const Command& command) {
        scene.simulation.execute({Seat{3}, kRed, 1, command});
        const std::vector<Event> events = scene.simulation.take_events();
        const auto* refused = events.size() == 1 ? std::get_if<event::CommandRefused>(events.data()) : nullptr;
        return refused != nullptr && refused->seat == Seat{3} ? describe::refusal(scene.game().rules, refused->refusal)
                                                              : "accepted";
    };
    CHECK(reason(order::Move{{{7, 1}}, {1, 0}}) == "That soldier is dead.");
    CHECK(reason(order::Prioritise{{ours, theirs}}) == "That soldier is not yours to command.");
    CHECK(reason(order::FormLine{{ours}, {0, 0}, {4, -1}}) == "The tile 4, -1 is off the map.");
    CHECK(reason(order::Stockpile{{0, 0}, {INT32_MAX, 0}}) == "The tile 2147483647, 0 is off the map.");
    CHECK(reason(order::Equip{{ours}, Ref<ItemDef>::at(999)}) == "There is no such item.");
    CHECK(persist::diff(before, scene.game(), 1).empty());
}

}  // namespace
}  // namespace gabion::test
