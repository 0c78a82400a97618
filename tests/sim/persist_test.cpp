#include "app/bot/bot.hpp"
#include "sim/game/edit.hpp"
#include "sim/persist/codec.hpp"
#include "sim/persist/inspect.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/persist/validate.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/property.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Scene small_skirmish(std::uint64_t seed) {
    return Scene(must(files::open_game({.source = "skirmish", .seed = seed, .size = 64})));
}

void play_steadily(Scene& scene, int ticks) {
    for (int i = 0; i < ticks; ++i) {
        if (is_due(scene.world().tick, kSecond * 2)) {
            for (const Command& command : bot::steady_orders(scene.game(), kRed))
                scene.simulation.execute({{}, kRed, 0, command});
        }
        scene.simulation.step();
    }
}

TEST_CASE("a twin reloaded at any tick runs on like the original with sound caches") {
    Scene original = small_skirmish(2);
    while (original.world().tick < kSecond * 360 && !original.world().over()) {
        Scene twin(must(persist::read_save(must(persist::write_save(original.game(), {})))).game);
        play_steadily(original, 37);
        play_steadily(twin, 37);
        const auto differences = persist::diff(original.game(), twin.game(), 1);
        REQUIRE_MESSAGE(differences.empty(), (differences.empty() ? "" : differences[0].path));
        REQUIRE(original.game().audit().empty());
    }
    CHECK(original.world().colony(kRaiders).fallen > 0);
}

TEST_CASE("the audit notices a change that went round the door") {
    Scene scene("....");
    scene.world().land.debris[{1, 0}] = 900;
    CHECK_FALSE(scene.game().audit().empty());
}

TEST_CASE("one game leaves nothing behind for the next") {
    const auto play = [](std::uint64_t seed) {
        Scene scene = small_skirmish(seed);
        play_steadily(scene, 2600);
        return world_checksum(scene.world());
    };
    const std::uint64_t first = play(1);
    CHECK(play(2) != first);
    CHECK(play(1) == first);
}

TEST_CASE("the diff names the field that the checksum notices") {
    Scene one("A...");
    Scene other("A...");
    one.post(one['A']);
    other[other.post(other['A'])].health = Health{99};
    CHECK(world_checksum(one.world()) != world_checksum(other.world()));
    const auto differences = persist::diff(one.game(), other.game(), 10);
    REQUIRE(differences.size() == 1);
    CHECK(differences[0].path == "units[0].health");
}

TEST_CASE("a save with any byte changed or cut off is refused") {
    Scene scene("A.G.t");
    scene.post(scene['A']);
    const std::string save = must(persist::write_save(scene.game(), {}));
    int accepted = 0;
    for (std::size_t at = 0; at < save.size(); ++at) {
        std::string changed = save;
        changed[at] ^= 0x10;
        accepted += persist::read_save(changed) || persist::read_save(save.substr(0, at)) ? 1 : 0;
    }
    CHECK(accepted == 0);
}

TEST_CASE("a forged world is refused or else can be played") {
    Scene scene(rows(3, "..G.t..|."));
    scene.worker({0, 0});
    scene.post({8, 2}, {.side = kRaiders, .drafted = false});
    scene.stock({1, 1}, "earth", 5);
    scene.build("gabion", {3, 0}, {3, 1});
    scene.run(2);
    const std::string honest = persist::encode(scene.world());
    int played = 0;
    for_all(300, [&] {
        std::string bytes = honest;
        bytes[pick(0, static_cast<int>(bytes.size()) - 1)] =
            static_cast<char>(pick(0, 1) == 0 ? pick(0, 4) : pick(0, 255));
        const auto world = persist::decode<World>(bytes);
        if (!world || !persist::validate(*world, base_rules())) return;
        Scene forged(Game(base_rules(), *world));
        forged.run(3);
        RC_ASSERT(forged.game().audit().empty());
        ++played;
    });
    CHECK(played > 20);
}

TEST_CASE("a replay cut at any byte plays as far as it is whole") {
    Scene scene("A....B");
    scene.post(scene['A']);
    net::Session host(std::move(scene.game()), {.length = kSecond * 3});
    host.play().start_recording();
    while (!host.is_done()) host.close_turn();
    const std::string whole = host.play().take_recording();
    Tick reached;
    for (std::size_t length = 0; length <= whole.size(); length += length + 11 > whole.size() ? 1 : 11) {
        auto playback = open_replay(whole.substr(0, length));
        if (!playback) continue;
        while (playback->advance()) {
        }
        REQUIRE_FALSE(playback->first_mismatch().has_value());
        REQUIRE((playback->ending() == persist::ReplayEnding::whole) == (length == whole.size()));
        REQUIRE(playback->game().world.tick >= reached);
        reached = playback->game().world.tick;
    }
    CHECK(reached == kSecond * 3);
}

}  // namespace
}  // namespace gabion::test
