// Random orders on rough ground, with food to hand: nobody comes to harm, and nobody stays on a job that gets nowhere.
#include "sim/describe/activity.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr int kYardSide = 26;

class Foreman {
public:
    explicit Foreman(std::uint64_t seed) : dice_(seed), scene_(rough_ground(), {.legend = kLegend, .seed = seed}) {
        for (int i = 0; i < 5; ++i) crew_.push_back(scene_.worker({11 + i, 12}));
        scene_.stock({12, 14}, "ration", 40);
        for (int i = 0; const char* item : {"timber", "stone", "earth"}) scene_.stock({13 + i++, 14}, item, 120);
        spawn_vehicle(scene_.game(), scene_.row<VehicleDef>("wagon"), kRed, {13, 10}, {});
        scene_.game().refresh_routes();
    }

    /// Orders for ten minutes, and then ten more to see what comes of them.
    void play() {
        for (int second = 0; second < 1200; ++second) {
            if (second < 600 && second % 12 == 0) scene_.simulation.execute({{}, kRed, 0, any_order()});
            if (second == 600) scene_.order(order::Alarm{false});
            scene_.run(1);
            scene_.events.clear();
            for (const Id<Unit> id : crew_) watch(id);
        }
        CHECK(scene_.game().audit().empty());
    }

private:
    static constexpr const char* kLegend =
        "a = { height_m = 0.5 }\nb = { height_m = 1.25 }\nT = { structure = \"tree\" }";

    int below(int count) { return dice_.roll({}, rolls_++, Purpose::queue).below(count); }

    std::string rough_ground() {
        std::string picture;
        for (const TilePos tile : TileRect{{0, 0}, {kYardSide - 1, kYardSide - 1}}) {
            picture += steps_between(tile, {13, 12}) <= 3 || below(4) > 0 ? '.' : "aaabbtt^pT"[below(10)];
            if (tile.x == kYardSide - 1) picture += '\n';
        }
        return picture;
    }

    Command any_order() {
        const TilePos from{3 + below(17), 3 + below(17)};
        const TilePos to = from + TilePos{below(5), below(5)};
        const Squad one{crew_[below(5)]};
        const auto kinds = std::to_array({"plank_wall", "stone_wall", "gabion", "ladder", "plank_bridge", "pillar",
                                          "raised_floor", "stairs", "door"});
        switch (below(12)) {
            case 0:
            case 1: return order::Dig{from, to, kTileSide * (1 + below(4)), below(5) == 0};
            case 2:
            case 3:
            case 4:
                return order::Build{scene_.row<StructureDef>(kinds[below(kinds.size())]), from, to, 0, below(2) == 0};
            case 5: return order::TakeDown{from - TilePos{3, 3}, to};
            case 6: return order::Fill{from, to};
            case 7: return order::Stockpile{from, from + TilePos{1, 1}, static_cast<std::uint8_t>(1 + below(4))};
            case 8:
                scene_.simulation.execute({{}, kRed, 0, order::Board{one, {0, 1}}});
                return order::Cart{one, on_top(from), true};
            case 9: return order::Move{one, on_top(from)};
            case 10: return order::Draft{crew_, false};
            default: return order::Alarm{below(3) == 0};
        }
    }

    /// Progress is a step of a plan, a change of load, or a change of job.
    void watch(Id<Unit> id) {
        const Unit& unit = scene_[id];
        const std::string doing = describe::activity(scene_.game(), unit);
        INFO(fmt::format("tick {}, unit {} at {},{}: {}", scene_.world().tick.value, id.index, unit.tile().x,
                         unit.tile().y, doing));
        REQUIRE(unit.last_wound.harm != Harm::fall);
        REQUIRE(unit.health > Health{60});
        const bool can_eat = scene_.game()
                                 .caches.piles
                                 .nearest(unit.place(), kAnywhere,
                                          [&](const ChunkIndex::Entry& each) {
                                              const Pile& pile = scene_.world().piles.slots[each.slot];
                                              return pile.goods.kind == scene_.row<ItemDef>("ration") &&
                                                     scene_.game().routes(unit).connects(unit.place(), pile.place);
                                          })
                                 .has_value();
        Record& record = records_[id.index];
        record.starved = unit.needs.hunger == kOne && can_eat ? record.starved + 1 : 0;
        REQUIRE(record.starved < 30);
        const Plan* plan = scene_.world().plans.find(unit.job.plan);
        const auto state =
            std::tuple(unit.job.plan, unit.job.personal, unit.job.pile, unit.carrying.count,
                       plan != nullptr ? scene_.game().ground(plan->place).value + std::ssize(plan->delivered) : 0);
        const bool works = unit.job && !unit.job.asleep();
        record.unchanged = works && std::exchange(record.state, state) == state ? record.unchanged + 1 : 0;
        REQUIRE(record.unchanged < 90);
    }

    struct Record {
        std::tuple<Id<Plan>, PersonalJob, Id<Pile>, int, std::ptrdiff_t> state;
        int unchanged = 0;
        int starved = 0;
    };

    Dice dice_;
    std::uint32_t rolls_ = 0;
    Scene scene_;
    Squad crew_;
    std::array<Record, 5> records_{};
};

void supervise(std::uint64_t first, std::uint64_t last) {
    for (std::uint64_t seed = first; seed <= last; ++seed) {
        DOCTEST_SUBCASE(fmt::format("seed {}", seed).c_str()) { Foreman(seed).play(); }
    }
}

TEST_CASE("under random orders nobody starves, falls or toils in vain") { supervise(7, 14); }

TEST_CASE("under random orders nobody comes to harm, over many seeds" * doctest::test_suite("soak") * doctest::skip()) {
    supervise(1, 300);
}

}  // namespace
}  // namespace gabion::test
