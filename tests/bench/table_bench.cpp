// Loading the base tables with a mod of many weapons, each inheriting from the rifle.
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
BENCHMARK(load_tables)->Arg(0)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gabion::bench
