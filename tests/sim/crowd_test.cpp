// Great battles: threads, and the shortcuts that a crowd takes.
#include "sim/ai/crowd.hpp"

#include "app/platform/worker_pool.hpp"
#include "sim/combat/firing.hpp"
#include "sim/combat/shot.hpp"
#include "sim/core/lists.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Scene engaged_battle(int soldiers, int size) {
    return Scene(must(files::open_game({.source = "battle", .size = size, .soldiers = soldiers, .is_engaged = true})));
}

TEST_CASE("a great battle goes the same way on any number of threads") {
    std::vector<Checksum> alone;
    for (const std::size_t threads : {1, 2, 5}) {
        Scene scene = engaged_battle(3000, 192);
        platform::WorkerPool workers(threads);
        const std::vector<Checksum> checksums = scene.simulation.run_turn({.ticks = 240}, workers);
        if (threads == 1) alone = checksums;
        CHECK(checksums == alone);
        CHECK(checksums.back().value == world_checksum(scene.world()));
        CHECK(workers.has_started() == (threads > 1));
        CHECK(scene.world().colony(kRed).tally.shots > 500);
        CHECK(scene.audit() == "");
    }
}

TEST_CASE("a small game starts no thread") {
    Scene scene = engaged_battle(400, 128);
    platform::WorkerPool workers(4);
    scene.simulation.run_turn({.ticks = 200}, workers);
    CHECK_FALSE(workers.has_started());
}

TEST_CASE("a pool runs each task once and never two at once on one worker") {
    platform::WorkerPool workers(4);
    for (std::size_t count = 0; count < 200; ++count) {
        std::vector<int> runs(count);
        std::array<std::size_t, 4> by_worker{};
        workers.run(count, [&](std::size_t number, std::size_t worker) {
            ++runs[number];
            ++by_worker.at(worker);
        });
        CHECK(runs == std::vector<int>(count, 1));
        CHECK(by_worker[0] + by_worker[1] + by_worker[2] + by_worker[3] == count);
    }
}

TEST_CASE("engaged armies start within rifle range even when they need several fronts") {
    for (const auto& [soldiers, size] : {std::pair{200, 128}, {8000, 256}}) {
        Scene scene = engaged_battle(soldiers, size);
        const int range = scene.game().rules[scene.row<WeaponDef>("rifle")].range / kTileSide;
        const int in_range = count_where(scene.world().units, [&](const Unit& unit) {
            const auto is_enemy = [&](const ChunkIndex::Entry& other) { return other.side != unit.side; };
            return scene.game().caches.units.nearest(unit.tile(), range, is_enemy).has_value();
        });
        CHECK(std::ssize(scene.world().units) == soldiers);
        CHECK(in_range > soldiers * 9 / 10);
    }
}

TEST_CASE("in a crowd an advance that goes by legs still arrives round a wall") {
    const std::string open = "............................................................";
    const std::string walled = "..............................#.............................";
    Scene scene(rows(2, open) + rows(20, walled), {.mod = {table("tuning", "id,value\ncrowd_size,1")}});
    const Id<Unit> soldier = scene.post({2, 20});
    const Id<Unit> enemy = scene.post({25, 21}, {.side = kBlue});
    scene[soldier].holds_fire = scene[enemy].holds_fire = true;
    scene.run(2);
    scene.order(order::Move{.units = {soldier}, .to = {57, 20}, .attack = true});
    scene[soldier].holds_fire = true;
    scene.run(1);
    CHECK(scene[soldier].walk.route.front() != Place{57, 20});
    CHECK(scene.run_until(90, [&] { return scene[soldier].place() == Place{57, 20} && !scene[soldier].moving(); }));
}

TEST_CASE("the quick look for a body in the way names only those whom the line of fire meets") {
    Scene scene = engaged_battle(1200, 96);
    scene.run(20);
    const Game& game = scene.game();
    const std::vector<Unit>& slots = game.world.units.slots;
    int found = 0;
    for (std::uint32_t pair = 0; pair < 60'000; ++pair) {
        const Unit& from = slots[game.roll(pair, Purpose::aim).below(std::ssize(slots))];
        const Unit& to = slots[game.roll(pair, Purpose::pass).below(std::ssize(slots))];
        if (!from.id || !to.id || steps_between(from.tile(), to.tile()) > 36) continue;
        const sight::TraceEnd eye = sight::trace_end_of(game, from);
        const sight::LineOfFire line = sight::trace(game, eye, sight::trace_end_of(game, to));
        const Unit* body = sight::first_body(game, eye, sight::trace_end_of(game, to));
        if (body == nullptr || !line.sight.clear) continue;
        ++found;
        CHECK(std::ranges::count(line.hits, body->id, &sight::TraceHit::body) == 1);
    }
    CHECK(found > 1000);
}

TEST_CASE("the nearest few contacts are those that a search of them all finds") {
    const Dice dice(7);
    for (std::uint32_t round = 0; round < 200; ++round) {
        const auto roll = [&](std::uint32_t index, int count) {
            return dice.roll({}, round, Purpose::aim, index).below(count);
        };
        const TilePos from{roll(0, 70), roll(1, 45)};
        const int farthest = roll(2, 2000);
        SpatialGrid grid;
        grid.clear(1);
        std::vector<int> all;
        for (std::uint32_t slot = 0; slot < round; ++slot) {
            const SpatialGrid::Entry entry{slot, static_cast<std::int16_t>(roll(3 + 2 * slot, 70)),
                                           static_cast<std::int16_t>(roll(4 + 2 * slot, 45))};
            grid.add(0, entry);
            if (tiles_squared(from, entry.tile()) <= farthest) all.push_back(tiles_squared(from, entry.tile()));
        }
        grid.sort({{0, 0}, {69, 44}});
        std::ranges::sort(all);
        all.resize(std::min<std::size_t>(all.size(), 4));
        std::vector<int> few;
        for (const SpatialGrid::Entry* entry : grid.nearest_few<4>(from, farthest))
            few.push_back(tiles_squared(from, entry->tile()));
        CHECK(few == all);
    }
}

}  // namespace
}  // namespace gabion::test
