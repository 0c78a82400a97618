// Plays the reference games and compares them with the checksums pinned for this version of the rules.
//
//     gabion-reference FOLDER [--print]
//
// FOLDER holds the pins and tables/. Those tables are frozen, so that rebalancing data/ changes no pin.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "sim/core/hash.hpp"
#include "sim/persist/checksum.hpp"
#include "sim/persist/codec.hpp"
#include "sim/simulation.hpp"
#include "tests/reference/games.hpp"
#include "tests/support/monkey.hpp"

namespace gabion::reference {
namespace {

namespace fs = std::filesystem;

std::string contents(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

Rules frozen_rules(const fs::path& folder) {
    const std::set<fs::path> paths(fs::directory_iterator(folder), fs::directory_iterator{});
    std::vector<TableFile> files;
    files.reserve(paths.size());
    for (const fs::path& path : paths)
        files.push_back({path.stem().string(), path.filename().string(), contents(path)});
    auto rules = load_rules(files);
    if (!rules) throw std::runtime_error(describe(rules.error()));
    return std::move(*rules);
}

/// A line for each 20 s: the checksum, and a hash of the stored form. At each the game goes on from that stored form.
std::string play(const Rules& rules, const Game& game, std::set<Event::Kind>& seen) {
    auto opened = scenario::open_game(rules, game.setup);
    if (!opened) throw std::runtime_error(opened.error());
    furnish(*opened);
    Simulation simulation(std::move(*opened));
    test::Monkey monkey(simulation.game(), game.area, game.setup.seed);
    std::string lines;
    for (Tick now; now <= kSecond * game.seconds; now += 1_ticks) {
        if (is_due(now, kSecond * 20)) {
            const std::string stored = persist::encode(simulation.world());
            lines += cat(game.name, ' ', now.value, ' ', hex(persist::checksum(simulation.world())), ' ',
                         hex(hash_bytes(stored)), '\n');
            simulation = Simulation(Context(rules, persist::decode<World>(stored).value()));
        }
        if (now >= game.meddled_from && is_due(now, 16_ticks)) simulation.obey(monkey.order());
        simulation.step();
        for (const Event& event : simulation.take_events()) seen.insert(event.kind);
    }
    return lines;
}

int check(const fs::path& folder, bool print) {
    const Rules rules = frozen_rules(folder / "tables");
    std::set<Event::Kind> seen;
    std::string lines = cat("tables ", hex(rules.fingerprint), '\n');
    for (const Game& game : games(rules)) lines += play(rules, game, seen);
    if (seen.size() <= static_cast<std::size_t>(Event::Kind::refusal))
        throw std::runtime_error("some kind of event no longer happens in any of the games");
    if (print) {
        std::cout << lines;
        return 0;
    }
    const std::string name = cat("rules-", kRulesVersion, ".txt");
    const std::string pinned = contents(folder / name);
    if (lines == pinned) {
        std::cout << "The reference games match " << name << ".\n";
        return 0;
    }
    const auto differs = std::mismatch(lines.begin(), lines.end(), pinned.begin(), pinned.end()).first;
    const std::size_t start = lines.rfind('\n', differs - lines.begin()) + 1;
    std::cerr << "The reference games first differ from " << name
              << " at: " << lines.substr(start, lines.find('\n', start) - start)
              << "\nIf the change is meant, raise kRulesVersion and pin what --print gives.\n";
    return 1;
}

}  // namespace
}  // namespace gabion::reference

int main(int count, char** words) {
    if (count < 2) {
        std::cerr << "Usage: gabion-reference FOLDER [--print]\n";
        return 2;
    }
    try {
        return gabion::reference::check(words[1], count > 2 && std::string_view(words[2]) == "--print");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
