// Plays the reference games and compares them with two pinned files.
//
//     gabion-reference FOLDER [--print | --print-behaviour]
//
// rules-N.txt holds the checksums for version N of the rules. behaviour.txt holds what a player could observe, which
// outlasts a change in how state is stored. The tables in FOLDER are frozen, so that rebalancing data/ changes no pin.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "app/platform/worker_pool.hpp"
#include "sim/commands/commands.hpp"
#include "sim/core/hash.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/persist/codec.hpp"
#include "sim/simulation.hpp"
#include "sim/world/checksum.hpp"
#include "tests/reference/behaviour.hpp"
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
    if (!rules) throw std::runtime_error(describe_problems(rules.error()));
    return std::move(*rules);
}

/// Each text has a line for every 20 s of each game.
struct Record {
    /// The checksum, and a hash of the stored form.
    std::string checksums;
    std::string behaviour;
    /// The kinds of event that happened.
    std::set<std::size_t> seen;
    /// The kinds of command that were carried out.
    std::set<std::size_t> obeyed;
};

/// Returns whether it was carried out.
bool give(Simulation& simulation, const Order& order, Record& record) {
    const bool is_obeyed = commands::check(simulation.game(), order.side, order.command).has_value();
    if (is_obeyed) record.obeyed.insert(order.command.index());
    simulation.execute(order);
    return is_obeyed;
}

void check_coverage(const Record& record) {
    if (record.seen.size() < std::variant_size_v<Event>)
        throw std::runtime_error("some kind of event no longer happens in any of the games");
    std::string unused;
    for_each_command_kind([&]<class Kind>(const Kind& kind) {
        if (!record.obeyed.contains(Command(kind).index())) unused += fmt::format(" {}", Kind::kName);
    });
    if (!unused.empty()) throw std::runtime_error("no game carries out these commands:" + unused);
}

/// At each line, the game goes on from its stored form.
void play(const Rules& rules, const ReferenceGame& game, Record& record) {
    auto opened = scenario::open_game(rules, game.setup);
    if (!opened) throw std::runtime_error(opened.error());
    furnish(*opened);
    Simulation simulation(std::move(*opened));
    test::Monkey monkey(simulation.game(), game.area, game.setup.seed, game.repertoire);
    platform::WorkerPool workers(3);
    std::vector<Command> errands = game.errands;
    for (Tick now; now <= kSecond * game.seconds; now += 1_ticks) {
        if (is_due(now, kSecond * 20)) {
            const std::string stored = persist::encode(simulation.world());
            record.behaviour += fmt::format("{} {} {}\n", game.name, now.value, behaviour_digest(simulation.game()));
            record.checksums += fmt::format("{} {} {} {}\n", game.name, now.value,
                                            hex(world_checksum(simulation.world())), hex(hash_bytes(stored)));
            simulation = Simulation(Game(simulation.game().rules, persist::decode<World>(stored).value()));
        }
        for (auto errand = errands.begin(); is_due(now, kSecond) && errand != errands.end(); ++errand) {
            if (!give(simulation, {{}, kFirstSide, 0, *errand}, record)) continue;
            errands.erase(errand);
            break;
        }
        for (const ScriptedOrder& due : simulation.world().scenario.orders) {
            if (due.tick == now && commands::check(simulation.game(), due.side, due.command))
                record.obeyed.insert(due.command.index());
        }
        if (now >= game.meddled_from && is_due(now, 16_ticks)) give(simulation, monkey.order(), record);
        simulation.step(workers);
        for (const Event& event : simulation.take_events()) record.seen.insert(event.index());
    }
    if (errands.empty()) return;
    const Verdict verdict = commands::check(simulation.game(), kFirstSide, errands.front());
    throw std::runtime_error(fmt::format("an errand in {} was never carried out: {}", game.name,
                                         verdict ? "" : describe::refusal(simulation.game().rules, verdict.error())));
}

bool matches(const std::string& lines, const fs::path& pin, std::string_view advice) {
    const std::string pinned = contents(pin);
    const std::string name = pin.filename().string();
    if (lines == pinned) {
        std::cout << "The reference games match " << name << ".\n";
        return true;
    }
    const auto differs = std::mismatch(lines.begin(), lines.end(), pinned.begin(), pinned.end()).first;
    const std::size_t start = lines.rfind('\n', differs - lines.begin()) + 1;
    std::cerr << "The reference games first differ from " << name
              << " at: " << lines.substr(start, lines.find('\n', start) - start) << "\nIf the change is meant, "
              << advice << '\n';
    return false;
}

int check(const fs::path& folder, std::string_view option) {
    const Rules rules = frozen_rules(folder / "tables");
    Record record;
    record.checksums = fmt::format("tables {}\n", hex(rules.fingerprint));
    for (const ReferenceGame& game : games(rules, frozen_rules(folder / "tables-2"))) play(rules, game, record);
    check_coverage(record);
    if (option == "--print" || option == "--print-behaviour") {
        std::cout << (option == "--print" ? record.checksums : record.behaviour);
        return 0;
    }
    const bool same_play = matches(record.behaviour, folder / "behaviour.txt", "pin what --print-behaviour gives.");
    const bool same_state = matches(record.checksums, folder / fmt::format("rules-{}.txt", kRulesVersion),
                                    "raise kRulesVersion and pin what --print gives.");
    return same_play && same_state ? 0 : 1;
}

}  // namespace
}  // namespace gabion::reference

int main(int count, char** words) {
    if (count < 2) {
        std::cerr << "Usage: gabion-reference FOLDER [--print | --print-behaviour]\n";
        return 2;
    }
    try {
        return gabion::reference::check(words[1], count > 2 ? words[2] : "");
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
