// What is sent to a joiner, and what a replay stores, follow what has changed and not the map's area.
#include "sim/persist/transfer.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

std::string packed_for_joiner(const Game& game) {
    return persist::pack(persist::copy_to_save(game, {}), game.caches.tiles.ground);
}

TEST_CASE("a joiner gets the host's world whole on every kind of map") {
    for (const files::Opening& opening : {files::Opening{.source = "five-nights", .seed = 3},
                                          {.source = "versus", .colonies = 3},
                                          {.source = "frontier", .size = 96, .relief = "0"},
                                          {.source = "campaign/1"}}) {
        INFO(opening.source);
        Scene scene(must(files::open_game(opening)));
        scene.run(10);
        const Game joined = must(persist::unpack(packed_for_joiner(scene.game()))).game;
        CHECK(world_checksum(joined.world) == world_checksum(scene.world()));
        CHECK(joined.audit().empty());
    }
}

TEST_CASE("a map that has hardly changed costs a joiner no more for being large") {
    std::vector<std::size_t> sizes;
    for (const int size : {128, 384}) {
        Scene scene(must(files::open_game({.source = "sandbox", .size = size})));
        scene.world().scenario.weather.clear();
        scene.world().sky.weather = {};
        scene.run(240);
        sizes.push_back(packed_for_joiner(scene.game()).size());
    }
    CHECK(sizes[1] < sizes[0] * 2);
}

TEST_CASE("in the lobby a joiner is sent neither the grass nor the opening fog") {
    const auto size_sent = [](int size) {
        const Game game = must(files::open_game({.source = "five-nights", .size = size}));
        REQUIRE(std::ranges::max(game.world.land.fog.cells) > 0);
        return packed_for_joiner(game).size();
    };
    CHECK(size_sent(384) < size_sent(128) * 2);
}

TEST_CASE("a transfer with a false recipe or false fog is refused") {
    const Game game = must(files::open_game({.source = "sandbox", .size = 64}));
    const auto honest = must(persist::decode<persist::Transfer>(packed_for_joiner(game)));
    const auto refusal = [&](const std::function<void(persist::Transfer&, persist::MapRecipe&)>& forge) {
        persist::Transfer transfer = honest;
        auto recipe = must(persist::decode<persist::MapRecipe>(must(persist::decompress(honest.recipe))));
        forge(transfer, recipe);
        transfer.recipe = persist::compress(persist::encode(recipe));
        const auto opened = persist::unpack(persist::encode(transfer));
        return opened ? "" : opened.error();
    };
    CHECK(refusal([](auto& /*transfer*/, auto& /*recipe*/) {}) == "");
    CHECK(refusal([](auto& /*transfer*/, auto& recipe) { ++recipe.seed; }) == "it does not unpack");
    CHECK(says(refusal([](auto& /*transfer*/, auto& recipe) { recipe.size = 100'000; }), "from 64 to 1024"));
    CHECK(refusal([](auto& /*transfer*/, auto& recipe) { recipe.source.colonies = 9; }) ==
          "its map cannot be generated");
    CHECK(refusal([](auto& /*transfer*/, auto& recipe) { recipe.terrain.value = 999; }) ==
          "its map cannot be generated");
    CHECK(refusal([](auto& transfer, auto& /*recipe*/) { transfer.fog = persist::compress("x"); }) ==
          "its fog does not fit its map");
    CHECK(refusal([](auto& transfer, auto& /*recipe*/) { transfer.fog = persist::compress(std::string(8192, 'x')); }) ==
          "its fog is too deep");
}

TEST_CASE("a large map's keyframes build on one another and a seek finds any of them") {
    Scene scene(must(files::open_game({.source = "sandbox", .size = 256})));
    persist::Recorder recorder(scene.game());
    std::vector<std::uint64_t> checksums;
    constexpr int kKeyframes = persist::kLongestDeltaChain + 4;
    for (int second = 0; second < kKeyframes; ++second) {
        const Turn turn{.ticks = 20};
        const std::vector<Checksum> due = scene.simulation.run_turn(turn);
        recorder.add_turn(turn, due);
        recorder.add_keyframe(scene.game());
        checksums.push_back(due.back().value);
    }
    recorder.finish();
    const std::string bytes = recorder.take();
    persist::Playback playback = must(open_replay(bytes));
    CHECK(playback.index().keyframes[persist::kLongestDeltaChain].chain_length == persist::kLongestDeltaChain);
    CHECK(playback.index().keyframes[persist::kLongestDeltaChain + 1].chain_length == 0);
    for (const int second : {20, 3, kKeyframes, 31, 32, 33, 1}) {
        playback.seek(kSecond * second);
        CHECK(world_checksum(playback.game().world) == checksums[second - 1]);
    }
    CHECK_FALSE(played(bytes).first_mismatch().has_value());

    ReplayRecords headless(bytes);
    headless.records.erase(headless.records.begin() + 1, headless.records.begin() + 4);
    CHECK(says(open_replay(headless.bytes()).error(), "none to build on"));
}

}  // namespace
}  // namespace gabion::test
