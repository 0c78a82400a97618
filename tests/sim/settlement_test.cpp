// Seasons, food, research, lives, prisoners and trade, each in a small scene.
#include "sim/colony/crops.hpp"
#include "sim/colony/rooms.hpp"
#include "sim/colony/warmth.hpp"
#include "sim/core/lists.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/game/research.hpp"
#include "sim/people/character.hpp"
#include "sim/people/lives.hpp"
#include "sim/scenario/offensives.hpp"
#include "sim/scenario/visitors.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr const char* kEverySystem =
    "clock = true\nhour = 9\nseasons = true\nspoilage = true\nresearch = true\nlives = true\n";
constexpr const char* kFurnishings = R"(
d = { structure = "door" }
S = { structure = "stove" }
b = { structure = "bed" }
K = { structure = "desk" }
f = { structure = "field" }
w = { height_m = -1, water_m = 0.8 }
u = { gallery_m = 4 }
)";

Scene settlement(const std::string& picture, const std::vector<TableFile>& mod = {}, const std::string& keys = "") {
    return Scene(picture, {.keys = kEverySystem + keys, .legend = kFurnishings, .mod = mod});
}

std::string open_field() { return rows(15, std::string(30, '.')); }
TableFile wintry_spring() { return table("seasons", "id,cold_pct,freezes,flood_m,weather\nspring,100,yes,0,frost\n"); }

Id<Unit> add_settler(Scene& scene, TilePos tile, bool drafted = false) {
    const Id<Unit> id = scene.post(tile, {.kind = "settler", .drafted = drafted});
    people::begin_life(scene.game(), scene[id]);
    return id;
}

int count_happenings(Scene& scene, Happening what) {
    return count_where(scene.world().settlement.chronicle,
                       [&](const ChronicleEntry& entry) { return entry.what == what; });
}

TEST_CASE("a scenario that turns nothing on has no seasons, research or lives") {
    Scene scene(open_field());
    scene.worker({3, 3});
    scene.stock({4, 4}, "meat", 40);
    CHECK(scene.refusal(order::Build{scene.row<StructureDef>("wire"), {8, 8}, {8, 8}}) == "");
    CHECK(scene.refusal(order::Build{scene.row<StructureDef>("stove"), {8, 8}, {8, 8}}) != "");
    CHECK(scene.refusal(order::Study{scene.row<ResearchDef>("wells")}) != "");
    scene.run(100);
    CHECK(scene.count_items("meat") == 40);
    CHECK(scene.world().settlement.lives.empty());
}

TEST_CASE("winter makes the moat a road, and the thaw a moat again") {
    Scene scene = settlement(rows(5, "....ww...."), {table("seasons", "id,days,freezes,flood_m\nspring,1,yes,0\n")});
    scene.post({0, 0});
    CHECK(scene.game().wading(on_top({4, 2})) == Wading::dry);
    scene.run(500);
    CHECK(scene.game().wading(on_top({4, 2})) != Wading::dry);
    CHECK(scene.audit() == "");
}

TEST_CASE("the cold kills in the open, and nobody who has a stove") {
    for (const bool has_stove : {false, true}) {
        for (const bool drafted : {false, true}) {
            Scene scene = settlement(
                fmt::format("........\n.#####..\n.#{}..d.A\n.#...#..\n.#####..\n........\n", has_stove ? 'S' : '.'),
                {wintry_spring()});
            const Id<Unit> settler = add_settler(scene, scene['A'], drafted);
            add_settler(scene, {7, 5});
            scene.stock({6, 0}, "timber", 20);
            scene.stock({7, 0}, "jerky", 20);
            scene.run(700);
            CHECK((scene.world().units.holds(settler) && scene[settler].health == Health{100}) == has_stove);
        }
    }
}

TEST_CASE("somebody who is cold puts on a coat unasked") {
    Scene scene = settlement(open_field(), {wintry_spring()});
    const Id<Unit> settler = add_settler(scene, {2, 2});
    scene.stock({9, 9}, "coat", 1);
    CHECK(scene.run_until(200, [&] { return !scene[settler].worn.empty(); }));
}

TEST_CASE("food keeps in a cellar") {
    Scene scene = settlement(".......\n..uuu..\n.......\n");
    const Goods meat{scene.row<ItemDef>("meat"), 40};
    make_goods(scene.game(), beneath({3, 1}), meat);
    make_goods(scene.game(), on_top({0, 0}), meat);
    scene.run(400);
    for (const Pile& pile : scene.world().piles)
        CHECK((pile.place.is_under() ? pile.goods.count >= 32 : pile.goods.count <= 24));
    CHECK(scene.world().piles.size() == 2);
    CHECK(scene.audit() == "");
}

TEST_CASE("in a drought a crop grows faster by a wet ditch") {
    Scene scene = settlement("wf.........f\n", {table("seasons", "id,growth_pct,dry_growth_pct\nspring,100,50\n")});
    const auto growth = [&](TilePos tile) {
        return colony::growth_of(scene.game(), *scene.game().piece(on_top(tile), Slot::fitting));
    };
    CHECK(growth({1, 0}) == kOne);
    CHECK(growth({11, 0}) == kOne / 2);
}

TEST_CASE("a room takes its purpose from its furniture") {
    Scene scene = settlement(".......\n.#####.\n.#bA.d.\n.#####.\n.......\n");
    const colony::Room room = colony::survey_room(scene.game(), on_top(scene['A']));
    CHECK(room.purpose == scene.row<RoomDef>("bedroom"));
    CHECK(room.places.size() == 3);
    CHECK(colony::survey_room(scene.game(), on_top({0, 0})).places.empty());
}

TEST_CASE("the desks work through what a goal needs, and a fork is closed for good") {
    Scene scene = settlement(".....\n..K..\n.....\n", {table("research", "id,work_s\nfieldworks,20\nspadework,20\n")});
    add_settler(scene, {0, 0});
    const order::Build wire{scene.row<StructureDef>("wire"), {4, 0}, {4, 0}};
    CHECK(scene.refusal(wire) == "That needs research: field works.");
    scene.order(order::Study{scene.row<ResearchDef>("spadework")});
    CHECK(scene.run_until(200, [&] { return is_researched(scene.world(), scene.row<ResearchDef>("spadework")); }));
    CHECK(scene.refusal(wire) == "");
    CHECK(scene.refusal(order::Study{scene.row<ResearchDef>("masonry")}) == "That way was given up for spadework.");
}

TEST_CASE("research that is left over from one project goes to the next") {
    Scene scene = settlement(".....\n", {table("research", "id,work_s\nfieldworks,20\nspadework,20\n")});
    const auto spadework = scene.row<ResearchDef>("spadework");
    scene.order(order::Study{spadework});
    advance_research(scene.game(), kSecond * 35);
    CHECK(is_researched(scene.world(), scene.row<ResearchDef>("fieldworks")));
    CHECK(work_done_on(scene.world(), spadework) == kSecond * 15);
}

TEST_CASE("a loop in the research tree is named") {
    const auto rules = rules_with({table("research", "id,needs\ncharcoal,smelting\n")});
    REQUIRE_FALSE(rules);
    const std::string told = describe_problems(rules.error());
    CHECK(told.find("charcoal") != std::string::npos);
    CHECK(told.find("smelting") != std::string::npos);
}

TEST_CASE("a friend is mourned, and long misery ends in a breakdown that is seen coming") {
    Scene scene = settlement(open_field(), {table("memories", "id,mood_pct\nlost_friend,-90\n")}, "needs = false");
    const Id<Unit> mourner = add_settler(scene, {2, 2});
    const Id<Unit> lost = add_settler(scene, {20, 2});
    people::change_regard(scene.game(), scene[mourner], scene[lost], kHighestRegard);
    CHECK(count_happenings(scene, Happening::friendship) == 1);
    scene.game().pending.hits.push_back({lost, Health{1000}, {Harm::fall}});
    scene.run(60);
    CHECK(count_happenings(scene, Happening::grief) == 1);
    CHECK(people::life_of(scene.game(), scene[mourner])->strain > Fixed{});
    CHECK(count_happenings(scene, Happening::breakdown) == 0);
    CHECK(scene.run_until(200, [&] { return people::is_broken_down(scene.game(), scene[mourner]); }));
}

TEST_CASE("a schedule sends a settler to bed, and an allowed area keeps him from work") {
    Scene scene = settlement(open_field());
    const Id<Unit> settler = add_settler(scene, {2, 2});
    scene.order(order::Allow{{settler}, {0, 0}, {6, 6}});
    scene.order(order::Dig{{20, 10}, {20, 10}});
    scene.run(60);
    CHECK_FALSE(scene.game().sunken({20, 10}));
    scene.order(order::Allow{{settler}, {0, 0}, {29, 14}});
    CHECK(scene.finish_work(60));
    CHECK(scene.refusal(order::Schedule{{settler}, 0, 24, Routine::sleep}) != "");
    scene.order(order::Schedule{{settler}, 0, 23, Routine::sleep});
    CHECK(scene.run_until(10, [&] { return scene[settler].job.asleep(); }));
}

TEST_CASE("a copy plans the same trenches and buildings elsewhere") {
    Scene scene("tG......\n........\n");
    scene.order(order::Copy{{0, 0}, {1, 0}, {5, 1}});
    std::set<std::pair<WorkKind, TilePos>> planned;
    for (const Plan& plan : scene.world().plans) planned.emplace(plan.work, plan.place);
    CHECK(planned == std::set<std::pair<WorkKind, TilePos>>{{WorkKind::dig, {5, 1}}, {WorkKind::build, {6, 1}}});
    CHECK(scene.refusal(order::Copy{{3, 0}, {3, 0}, {4, 0}}) != "");
}

TEST_CASE("a hunter brings down a deer") {
    Scene scene = settlement(open_field());
    const Id<Unit> hunter = add_settler(scene, {2, 2});
    scene[hunter].character.practice.fill(1'000'000);
    scene.post({20, 8}, {.kind = "deer", .side = kVisitors});
    CHECK(scene.run_until(300, [&] { return scene.count_items("hide") > 0; }));
    CHECK(scene.audit() == "");
}

TEST_CASE("a fallen raider is taken, and is won over or ransomed") {
    for (const bool ransom : {false, true}) {
        Scene scene = settlement(open_field(), {table("tuning", "id,value\nvisit_s,10\n")});
        add_settler(scene, {14, 7});
        scene.stock({13, 7}, "jerky", 40);
        const Id<Unit> raider = scene.post({18, 7}, {.kind = "levy", .side = kRaiders});
        scene[raider].faction = scene.row<FactionDef>("reivers");
        scene.game().pending.hits.push_back({raider, Health{42}, {Harm::fall}});
        REQUIRE(scene.run_until(
            900, [&] { return scene.world().settlement.captive(raider) != nullptr && !scene[raider].downed; }));
        if (ransom) {
            scene.order(order::Release{raider, true});
            CHECK(scene.count_items("coin") == 24);
            CHECK(neighbour_of(scene.game(), scene.row<FactionDef>("reivers")).goodwill == -35);
        } else {
            CHECK(scene.run_until(400, [&] { return scene[raider].side == kRed; }));
        }
        CHECK(scene.audit() == "");
    }
}

TEST_CASE("a caravan trades at a loss to whoever sells back, and remembers the custom") {
    Scene scene = settlement(open_field());
    add_settler(scene, {14, 7});
    scene.stock({13, 7}, "coin", 100);
    const Ref<FactionDef> carters = scene.row<FactionDef>("carters");
    const order::Trade buy{scene.row<ItemDef>("scrap"), 10};
    CHECK(scene.refusal(buy) != "");
    scenario::send_caravan(scene.game(), carters);
    REQUIRE(scene.run_until(60, [&] { return scene.world().settlement.caravan.has_arrived; }));
    scene.order(buy);
    CHECK(scene.count_items("scrap") == 10);
    CHECK(scene.refusal(buy) != "");
    scene.order(order::Trade{buy.item, 10, true});
    CHECK(scene.count_items("coin") == 80);
    CHECK(neighbour_of(scene.game(), carters).goodwill == 24);
    CHECK(scene.run_until(300, [&] { return scene.game().caches.headcount[kVisitors.value] == 0; }));
    CHECK(scene.audit() == "");
}

TEST_CASE("a caravan brings more by a road") {
    std::vector<int> brought;
    for (const bool has_road : {false, true}) {
        Scene scene = settlement(rows(9, std::string(60, '.')), {}, "home = [30, 4]\nneeds = false");
        for (int i = 0; i < 8; ++i) add_settler(scene, {30 + i, 1});
        if (has_road) scene.order(order::Road{{{32, 4}, {59, 4}}});
        REQUIRE(scene.finish_work(400));
        scenario::send_caravan(scene.game(), scene.row<FactionDef>("carters"));
        brought.push_back(scene.world().settlement.caravan.wares.front().count);
    }
    CHECK(brought[1] >= 2 * brought[0]);
}

TEST_CASE("an attack follows people and arms, and never stores") {
    Scene scene = settlement(open_field());
    add_settler(scene, {2, 2});
    const int alone = scenario::attack_budget(scene.game());
    scene.stock({5, 5}, "idol", 20);
    CHECK(scenario::attack_budget(scene.game()) == alone);
    add_settler(scene, {3, 2});
    CHECK(scenario::attack_budget(scene.game()) == 2 * alone);
}

TEST_CASE("an assault falls on the side that was found weakest") {
    Scene scene = settlement(open_field());
    add_settler(scene, {14, 7});
    const Ref<FactionDef> reivers = scene.row<FactionDef>("reivers");
    for (const Edge weakest : {Edge::north, Edge::west}) {
        std::array<std::int32_t, 4>& seen = edit_neighbour(scene.game(), reivers).defences;
        seen.fill(20);
        seen[static_cast<std::size_t>(weakest)] = 3;
        scenario::begin_offensive(scene.game(), scene.row<AttackDef>("raid"), reivers);
        CHECK(scene.world().settlement.director.offensive.from == weakest);
    }
}

}  // namespace
}  // namespace gabion::test
