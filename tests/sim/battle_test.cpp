// Whole fights, each over 40 seeds.
#include "sim/people/character.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr int kSeeds = 40;

struct Record {
    int first_wins = 0;
    int other_wins = 0;
    int median_seconds = 0;
};

/// A fight lasts from its first shot until a side has nobody left who is on his feet and not running.
Record fight(const std::string& picture, const std::function<void(Scene&)>& line_up) {
    Record record;
    std::vector<int> lengths;
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
        Scene scene(picture, {.keys = R"(victory = "last_standing")", .seed = seed});
        line_up(scene);
        scene.run_until(120, [&] { return scene.count_events<event::ShotFired>() > 0; });
        const Tick first_shot = scene.world().tick;
        scene.run_until(600, [&] { return scene.world().over(); });
        record.first_wins += scene.world().colony(kRed).outcome == Outcome::won ? 1 : 0;
        record.other_wins += scene.world().colony(kRed).outcome == Outcome::lost ? 1 : 0;
        lengths.push_back((scene.world().tick - first_shot) / kSecond);
    }
    std::sort(lengths.begin(), lengths.end());
    record.median_seconds = lengths[kSeeds / 2];
    MESSAGE("won " << record.first_wins << ", lost " << record.other_wins << ", median " << record.median_seconds
                   << " s");
    CHECK(record.median_seconds >= 60);
    CHECK(record.median_seconds <= 180);
    return record;
}

/// Six hold a trench with gabions on its lip, and the others come from the east.
Record assault(const std::vector<std::string>& attackers) {
    const std::string open = rows(30, std::string(90, '.'));
    return fight(open + rows(11, std::string(20, '.') + "tG" + std::string(68, '.')) + open, [&](Scene& scene) {
        scene.world().colony(kRed).home = {18, 35};
        for (int i = 0; i < 6; ++i) scene.post({20, 30 + 2 * i});
        for (int i = 0; const std::string& kind : attackers)
            scene[scene.post({80, 26 + 2 * i++}, {.kind = kind, .side = kRaiders, .drafted = false})].raiding = true;
    });
}

/// Two lines of six, 23 m apart in the open. The first of each is its commander.
Record duel(const std::function<void(Scene&, Unit&)>& fit_commander) {
    return fight(rows(13, std::string(38, '.')), [&](Scene& scene) {
        for (int i = 0; i < 12; ++i) {
            const Side side = i < 6 ? kRed : kBlue;
            Unit& unit = scene[scene.post({side == kRed ? 7 : 30, 1 + 2 * (i % 6)}, {.side = side})];
            unit.facing = bearing(side == kRed ? 1 : -1, 0);
            fit_commander(scene, unit);
        }
    });
}

TEST_CASE("six entrenched riflemen beat ten in the open") {
    CHECK(assault({10, "rifleman"}).first_wins >= kSeeds * 75 / 100);
}

TEST_CASE("ten with smoke and grenades and a flank beat the same six") {
    std::vector<std::string> attackers(10, "grenadier");
    std::fill_n(attackers.begin() + 2, 6, "rifleman");
    CHECK(assault(attackers).other_wins >= kSeeds * 60 / 100);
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
