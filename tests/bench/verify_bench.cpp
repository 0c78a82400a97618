// `gabion-cli verify` on a replay, beside one ten times as long: its time and its peak memory.
#include <filesystem>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/files/disk.hpp"

namespace gabion {
namespace {

/// Runs gabion-cli under GNU time, which starts small enough for the peak to be the program's own. It gives kilobytes.
double peak_of_cli(std::vector<std::string> words) {
    const std::string report =
        (std::filesystem::temp_directory_path() / fmt::format("gabion-peak-{}", getpid())).string();
    words.insert(words.begin(), {"time", "-f", "%M", "-o", report, std::string(GABION_BUILD) + "/gabion-cli"});
    std::vector<char*> pointers(words.size() + 1);
    std::transform(words.begin(), words.end(), pointers.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, "time", &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (status != 0 || waitpid(child, &status, 0) < 0 || status != 0) throw std::runtime_error("gabion-cli failed");
    const double peak = std::stod(files::read_file(report).value());
    std::filesystem::remove(report);
    return peak;
}

void replay_verify(benchmark::State& state) {
    const std::string replay =
        (std::filesystem::temp_directory_path() / fmt::format("gabion-{}.replay", getpid())).string();
    peak_of_cli({"run", "sandbox", "--size", "512", "--ticks", fmt::to_string(state.range(0)), "--record", replay});
    for ([[maybe_unused]] const auto round : state) state.counters["peak_MB"] = peak_of_cli({"verify", replay}) / 1024;
    state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(replay)) / 1e6;
    std::filesystem::remove(replay);
}

BENCHMARK(replay_verify)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1)->Arg(6000)->Arg(60'000);

}  // namespace
}  // namespace gabion
