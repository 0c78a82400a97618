// gabion-fuzz --reader=NAME [libFuzzer's options] CORPUS
#include <cstdio>
#include <map>

#include "app/files/disk.hpp"
#include "app/files/games.hpp"
#include "app/files/scene_file.hpp"
#include "sim/simulation.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/lean_tables.hpp"

namespace gabion::fuzz {
namespace {

Target& chosen() {
    static Target target;
    return target;
}

constexpr std::string_view kSampleFile = GABION_SOURCE "/tests/scenes/fuzz.toml";

Game under_way(Game game) {
    Simulation simulation(std::move(game));
    for (int tick = 0; tick < 90; ++tick) simulation.step();
    return simulation.game();
}

}  // namespace

const Game& sample() {
    static const Game kGame = under_way(files::open_game({.source = std::string(kSampleFile)}).value());
    return kGame;
}

const Game& lean_sample() {
    static const Game kGame = [] {
        const std::string scene = files::read_file(kSampleFile).value();
        const auto open = [&](const Rules& rules) {
            return files::parse_scene(scene, "scene", rules).and_then([&](const scenario::Setup& setup) {
                return scenario::open_game(rules, setup);
            });
        };
        const auto is_enough = [&](const Rules& rules) { return open(rules).has_value(); };
        return under_way(open(test::lean_rules(sample().rules, is_enough)).value());
    }();
    return kGame;
}

void exercise(Game game) {
    if (game.world.bounds().area() > 128 * 128) return;
    Simulation simulation(std::move(game));
    for (int tick = 0; tick < 25; ++tick) simulation.step();
    GABION_ASSERT(simulation.game().audit().empty());
}

}  // namespace gabion::fuzz

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    using namespace gabion;
    const std::map<std::string, fuzz::Target (*)()> readers{
        {"--reader=saves", fuzz::saves},     {"--reader=models", fuzz::models},     {"--reader=zips", fuzz::zips},
        {"--reader=replays", fuzz::replays}, {"--reader=packets", fuzz::packets},   {"--reader=tables", fuzz::tables},
        {"--reader=scenes", fuzz::scenes},   {"--reader=triggers", fuzz::triggers}, {"--reader=invites", fuzz::invites},
        {"--reader=stun", fuzz::stun},       {"--reader=relay", fuzz::relay}};
    fuzz::chosen() = readers.at(*count > 2 ? (*words)[1] : "")();
    const files::Path corpus = (*words)[*count - 1];
    for (int number = 0; const std::string& seed : fuzz::chosen().seeds) {
        if (std::filesystem::is_directory(corpus))
            GABION_ASSERT(files::write_file(corpus / fmt::format("seed-{}", number++), seed).has_value());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0) gabion::fuzz::chosen().read({reinterpret_cast<const char*>(data), size});
    return 0;
}
