// The size of a long replay, and a seek in it beside re-simulating it all. Also what a save costs a frame.
#include <benchmark/benchmark.h>

#include "app/bot/bot.hpp"
#include "app/files/games.hpp"
#include "tests/support/replays.hpp"

namespace gabion {
namespace {

/// Forty minutes of five nights on 128 by 128, played on if it is won sooner.
const std::string& long_replay() {
    static const std::string kBytes = [] {
        net::Session session(
            files::open_game({.source = "five-nights", .seed = 1, .size = 128, .difficulty = "easy"}).value(),
            {.length = kSecond * 2400, .lingers = true});
        bot::Bot bot(bot::Style::steady);
        session.play().start_recording();
        while (!session.is_done()) {
            if (session.game().world.over()) session.issue(order::PlayOn{});
            bot.play_seat(session);
            session.close_turn();
            session.simulation().take_events();
        }
        return session.play().take_recording();
    }();
    return kBytes;
}

persist::Playback opened_replay() { return test::open_replay(long_replay()).value(); }

void replay_whole(benchmark::State& state) {
    state.counters["MB"] = static_cast<double>(long_replay().size()) / 1e6;
    for ([[maybe_unused]] const auto round : state) {
        persist::Playback playback = opened_replay();
        while (playback.advance()) playback.simulation().take_events();
        state.counters["game_s"] = playback.last_tick() / kSecond;
    }
}

void replay_seek(benchmark::State& state) {
    persist::Playback playback = opened_replay();
    const Dice dice(1);
    std::uint32_t rolls = 0;
    std::chrono::duration<double, std::milli> worst{};
    for ([[maybe_unused]] const auto round : state) {
        const auto start = std::chrono::steady_clock::now();
        playback.seek({dice.roll({}, rolls++, Purpose::queue).below(playback.last_tick().value)});
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
    }
    state.counters["worst_ms"] = worst.count();
}

/// The frame pays for the copy alone, and another thread for the rest.
void save_copy(benchmark::State& state) {
    const Game game =
        files::open_game({.source = "five-nights", .size = static_cast<std::int32_t>(state.range(0))}).value();
    for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(persist::copy_to_save(game, {}));
}

void save_whole(benchmark::State& state) {
    const Game game =
        files::open_game({.source = "five-nights", .size = static_cast<std::int32_t>(state.range(0))}).value();
    for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(persist::write_save(game, {}));
}

BENCHMARK(replay_whole)->Unit(benchmark::kMillisecond);
BENCHMARK(replay_seek)->Unit(benchmark::kMillisecond)->Iterations(200);
BENCHMARK(save_copy)->Unit(benchmark::kMillisecond)->Arg(128)->Arg(512);
BENCHMARK(save_whole)->Unit(benchmark::kMillisecond)->Arg(128)->Arg(512);

}  // namespace
}  // namespace gabion
