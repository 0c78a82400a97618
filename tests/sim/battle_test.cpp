// Whole fights, each over 40 seeds. The suite "soak" has every layout, and runs only when it is asked for.
#include "sim/people/character.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr int kSeeds = 40;

struct Record {
    int first_wins = 0;
    int other_wins = 0;
    int over_in_five_minutes = 0;
    /// Of the first side, at the end of all the fights together.
    int on_their_feet = 0;
};

/// A fight lasts until a side has nobody left who is on his feet and not running.
Record fight(const std::string& title, const std::string& picture, const std::function<void(Scene&)>& line_up) {
    const std::string legend = "P = { height_m = 0.5 }\nH = { height_m = -1.0, structure = \"head_cover\" }";
    Record record;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + kSeeds; ++seed) {
        Scene scene(picture, {.keys = R"(victory = "last_standing")", .legend = legend, .seed = seed});
        line_up(scene);
        record.over_in_five_minutes += scene.run_until(300, [&] { return scene.world().over(); }) ? 1 : 0;
        scene.run_until(300, [&] { return scene.world().over(); });
        record.first_wins += scene.world().colony(kRed).outcome == Outcome::won ? 1 : 0;
        record.other_wins += scene.world().colony(kRed).outcome == Outcome::lost ? 1 : 0;
        for (const Unit& unit : scene.world().units) record.on_their_feet += unit.side == kRed && !unit.downed ? 1 : 0;
    }
    MESSAGE(fmt::format("{}: won {}, lost {}, over in five minutes {}, on their feet {}", title, record.first_wins,
                        record.other_wins, record.over_in_five_minutes, record.on_their_feet));
    return record;
}

struct Front {
    std::string name;
    /// In tiles: from the trench to the enemy, and between neighbours.
    int range = 0;
    int spacing = 0;
    bool faces_south = false;
    /// The enemy are raiders who come on by their own plan, and not a player's line.
    bool raid = false;
};

const Front kClose{.name = "close", .range = 18, .spacing = 2};
const Front kFar{.name = "far", .range = 28, .spacing = 3, .faces_south = true};
const Front kRaid{.name = "raid", .range = 55, .spacing = 2, .raid = true};

/// Across the line, from the defenders' tile toward the enemy.
const std::string kOpen = "..";
const std::string kTrench = "t.";
const std::string kParapet = "tP";
const std::string kGabions = "tG";
const std::string kHeadCover = "HG";

/// Six riflemen hold a line of works. The enemy are riflemen in the open or, to `storm`, carry smoke and grenades too.
Record hold(const Front& front, const std::string& works, int enemies, bool storm = false) {
    constexpr int kLine = 16;
    constexpr int kMiddle = 26;
    const auto tile = [&](int ahead, int aside) {
        return front.faces_south ? TilePos{aside, ahead} : TilePos{ahead, aside};
    };
    const TilePos size = tile(kLine + front.range + 16, 2 * kMiddle);
    std::vector<std::string> lines(size.y, std::string(size.x, '.'));
    for (int aside = kMiddle - 4 * front.spacing; aside <= kMiddle + 4 * front.spacing; ++aside) {
        for (int ahead = 0; ahead < 2; ++ahead)
            lines[tile(kLine + ahead, aside).y][tile(kLine + ahead, aside).x] = works[ahead];
    }
    std::string picture;
    for (const std::string& line : lines) picture += line + "\n";
    const std::string title =
        fmt::format("{} {} against {}{}", front.name, works, enemies, storm ? " who storm it" : "");
    return fight(title, picture, [&](Scene& scene) {
        const TilePos centre = tile(kLine, kMiddle);
        scene.world().colony(kRed).home = on_top(centre);
        const auto stand = [&](int ahead, int number, int of, const Posting& posting) {
            const Id<Unit> id = scene.post(tile(ahead, kMiddle + (number - of / 2) * front.spacing), posting);
            const TilePos way = tile(posting.side == kRed ? 1 : -1, 0);
            scene[id].facing = bearing(way.x, way.y);
            scene[id].raiding = posting.side == kRaiders;
            return id;
        };
        for (int number = 0; number < 6; ++number) stand(kLine, number, 6, {});
        const Posting enemy{
            .kind = storm ? "recruit" : "rifleman", .side = front.raid ? kRaiders : kBlue, .drafted = !front.raid};
        Squad squad;
        for (int number = 0; number < enemies; ++number)
            squad.push_back(stand(kLine + front.range, number, enemies, enemy));
        if (storm && !front.raid) scene.order(order::Assault{squad, on_top(centre)}, kBlue);
    });
}

void check_that_digging_wins(const Front& front) {
    CHECK(hold(front, kTrench, 6).first_wins >= 34);
    CHECK(hold(front, kParapet, 6).first_wins >= 37);
    Record before = hold(front, kOpen, 10);
    for (const std::string& works : {kTrench, kParapet, kGabions, kHeadCover}) {
        const Record record = hold(front, works, 10);
        CHECK(record.first_wins >= before.first_wins);
        CHECK(record.on_their_feet >= before.on_their_feet);
        if (works == kParapet) CHECK(record.first_wins >= 28);
        before = record;
    }
}

void check_that_a_trench_can_be_taken(const Front& front) {
    const Record record = hold(front, kParapet, 12, true);
    CHECK(record.other_wins >= 24);
    CHECK(record.over_in_five_minutes >= 36);
}

/// Two lines of six, 23 m apart in the open. The first of each is its commander.
Record duel(const std::function<void(Scene&, Unit&)>& fit_commander) {
    return fight("duel", rows(13, std::string(38, '.')), [&](Scene& scene) {
        for (int i = 0; i < 12; ++i) {
            const Side side = i < 6 ? kRed : kBlue;
            Unit& unit = scene[scene.post({side == kRed ? 7 : 30, 1 + 2 * (i % 6)}, {.side = side})];
            unit.facing = bearing(side == kRed ? 1 : -1, 0);
            fit_commander(scene, unit);
        }
    });
}

TEST_CASE("digging wins, and each step of it is worth the work") { check_that_digging_wins(kClose); }

TEST_CASE("twelve with smoke and grenades take a trench from six") { check_that_a_trench_can_be_taken(kFar); }

TEST_SUITE("soak" * doctest::skip()) {
    TEST_CASE("digging wins on other layouts") {
        for (const Front& front : {kFar, kRaid}) check_that_digging_wins(front);
    }

    TEST_CASE("a trench can be taken on other layouts") {
        for (const Front& front : {kClose, kRaid}) check_that_a_trench_can_be_taken(front);
    }
}

TEST_CASE("a squad under the best commander beats its twin under the worst") {
    const Record record = duel([](Scene& scene, Unit& unit) {
        const bool leads = unit.id.index % 6 == 0;
        people::set_level(unit.character, Skill::command, leads && unit.side == kRed ? kTopLevel : 0);
        if (leads) unit.character.traits = {scene.row<TraitDef>(unit.side == kRed ? "cheerful" : "gloomy")};
    });
    CHECK(record.first_wins >= kSeeds * 65 / 100);
}

TEST_CASE("a mirrored fight favours neither side") {
    const Record record = duel([](Scene&, Unit&) {});
    for (const int wins : {record.first_wins, record.other_wins})
        CHECK((wins >= kSeeds * 30 / 100 && wins <= kSeeds * 70 / 100));
}

}  // namespace
}  // namespace gabion::test
