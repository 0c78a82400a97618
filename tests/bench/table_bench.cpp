// Loading the base tables with a mod of many weapons, each inheriting from the rifle.
#include <fstream>

#include <benchmark/benchmark.h>

#include "app/files/mods.hpp"

namespace gabion::bench {
namespace {

void load_tables(benchmark::State& state) {
    Problems problems;
    std::vector<TableFile> files = files::read_tables(files::find_content({}).value(), problems);
    files.push_back({"weapons", "mod", "id,parent,damage,range_m\n"});
    for (int row = 0; row < state.range(0); ++row)
        files.back().text += fmt::format("w{},rifle,times 1.5,{}\n", row, 10 + row % 50);
    for ([[maybe_unused]] const auto load : state) benchmark::DoNotOptimize(load_rules(files).value().fingerprint);
}
/// From the disk, with 100 rows each. Each mod requires the next, inherits from its rows and scales one of them.
void load_mods(benchmark::State& state) {
    const files::Path root = GABION_BUILD "/bench-mods";
    std::vector<std::string> mods;
    for (std::int64_t mod = 0; mod < state.range(0); ++mod) {
        const bool is_last = mod + 1 == state.range(0);
        mods.push_back((root / fmt::format("m{}", mod)).string());
        std::filesystem::create_directories(mods.back());
        std::ofstream(mods.back() + "/mod.toml")
            << fmt::format("version = '1.0'\nrequires = [{}]", is_last ? "" : fmt::format("'m{} >= 1'", mod + 1));
        std::ofstream table(mods.back() + "/weapons.csv");
        table << "id,parent,damage\nrifle,,plus 1\n";
        for (int row = 1; row < 100; ++row)
            table << fmt::format("w{}-{},{},plus 1\n", mod, row,
                                 is_last || row == 1 ? "rifle" : fmt::format("w{}-1", mod + 1));
    }
    for ([[maybe_unused]] const auto load : state)
        benchmark::DoNotOptimize(files::find_content(mods).and_then(files::read_rules).value().fingerprint);
    std::filesystem::remove_all(root);
}
BENCHMARK(load_mods)->Arg(0)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

BENCHMARK(load_tables)->Arg(0)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gabion::bench
