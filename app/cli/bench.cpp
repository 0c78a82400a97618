// bench battle.
#include <chrono>
#include <numeric>

#include "app/cli/subcommands.hpp"
#include "app/platform/heap.hpp"
#include "sim/world/checksum.hpp"

namespace gabion::cli {

Result<Report> bench(const Arguments& arguments) {
    using Clock = std::chrono::steady_clock;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    files::Opening opening = arguments.opening;
    opening.soldiers = arguments.soldiers;
    auto game = files::open_game(opening);
    GABION_TRY(game);
    Simulation simulation(std::move(*game));
    platform::WorkerPool workers(arguments.options.threads);
    const World& world = simulation.world();
    std::vector<double> ticks;
    Milliseconds hashing{};
    std::int64_t shots = 0;
    std::int64_t soldiers = 0;
    std::int64_t walking = 0;
    for (std::int32_t left = arguments.ticks.value_or(kSecond.value * 180); left > 0; --left) {
        const auto start = Clock::now();
        simulation.step(workers);
        const std::vector<Event> events = simulation.take_events();
        const auto stepped = Clock::now();
        if (is_due(world.tick, kChecksumPeriod)) std::ignore = simulation.mutable_game().checksum(workers);
        hashing += Clock::now() - stepped;
        ticks.push_back(Milliseconds(Clock::now() - start).count());
        shots += std::count_if(events.begin(), events.end(),
                               [](const Event& event) { return std::holds_alternative<event::ShotFired>(event); });
        for (const std::int32_t strength : simulation.game().caches.contacts.strength) soldiers += strength;
        if (!is_due(world.tick, kSecond)) continue;
        for (const Unit& unit : world.units)
            walking += unit.walk.pace == Pace::walking && !unit.downed ? kSecond.value : 0;
    }
    const auto count = static_cast<double>(ticks.size());
    const double mean = std::accumulate(ticks.begin(), ticks.end(), 0.0) / count;
    const double soldiers_mean = static_cast<double>(soldiers) / count;
    const double each = mean * 1000 * kSecond.value / std::max(1.0, soldiers_mean);
    const double rate_of_fire = static_cast<double>(shots) / std::max(1.0, soldiers_mean) / count * kSecond.value * 60;
    const std::size_t threads = workers.has_started() ? workers.workers() : 1;
    std::sort(ticks.begin(), ticks.end());
    const double p99 = ticks[(ticks.size() * 99 + 99) / 100 - 1];
    const std::int64_t peak_megabytes = platform::peak_megabytes();
    const std::string checksum = hex(world_checksum(world));
    const std::int32_t fallen = world.colony(kFirstSide).fallen + world.colony(Side{2}).fallen;
    return Report{
        {{"soldiers_mean", soldiers_mean},
         {"shots", shots},
         {"tick_ms", {{"mean", mean}, {"p99", p99}, {"max", ticks.back()}}},
         {"voxel_bytes", world.land.voxels.bytes()},
         {"checksum", checksum},
         {"us_per_soldier_second", each},
         {"checksum_ms_per_tick", hashing.count() / count},
         {"walking_mean", static_cast<double>(walking) / count},
         {"fallen", fallen},
         {"shots_per_soldier_minute", rate_of_fire},
         {"threads", threads},
         {"peak_mb", peak_megabytes}},
        fmt::format("{:.0f} soldiers, {:.0f} of them on the move, fired {} shots in {} ticks, and {} died.\n"
                    "Each fired {:.1f} a minute. Threads used: {}.\n"
                    "A tick took {:.2f} ms on average, {:.2f} at the 99th percentile and {:.2f} at most; "
                    "checksums were {:.3f} of it.\n"
                    "That is {:.1f} µs for each soldier in each game second, in {} MB. Checksum {}.\n",
                    soldiers_mean, static_cast<double>(walking) / count, shots, ticks.size(), fallen, rate_of_fire,
                    threads, mean, p99, ticks.back(), hashing.count() / count, each, peak_megabytes, checksum)};
}

}  // namespace gabion::cli
