// What a map of 1024 a side costs a replay and a joiner, beside storing and sending it whole.
#include <benchmark/benchmark.h>

#include "app/bot/bot.hpp"
#include "app/files/games.hpp"
#include "net/session/session.hpp"
#include "sim/persist/transfer.hpp"

namespace gabion::bench {
namespace {

/// Twenty minutes of `five-nights`, through fog and clear weather. A joiner's share is sampled every two.
void large_map(benchmark::State& state) {
    constexpr int kMinutes = 20;
    for ([[maybe_unused]] const auto run : state) {
        net::Session session(files::open_game({.source = "five-nights", .size = 1024}).value(),
                             {.speed = 20, .length = kSecond * 60 * kMinutes, .lingers = true});
        bot::Bot bot(bot::Style::steady);
        session.play().start_recording();
        const std::size_t opening = session.play().take_recording().size();
        std::vector<double> sent;
        double whole = 0;
        const Game& game = session.game();
        const std::size_t in_lobby = persist::pack(persist::copy_to_save(game, {}), game.caches.tiles.ground).size();
        for (Tick next_join = kSecond * 30; !session.is_done() && !game.world.over();) {
            bot.play_seat(session);
            session.close_turn();
            session.simulation().take_events();
            if (game.world.tick < next_join) continue;
            next_join += kSecond * 120;
            sent.push_back(
                static_cast<double>(persist::pack(persist::copy_to_save(game, {}), game.caches.tiles.ground).size()));
            whole += static_cast<double>(persist::write_save(game, {})->size());
        }
        const double minutes = static_cast<double>(game.world.tick / kSecond) / 60;
        std::ranges::sort(sent);
        state.counters = {{"minutes", minutes},
                          {"replay_opening_B", static_cast<double>(opening)},
                          {"replay_B_a_minute", static_cast<double>(session.play().take_recording().size()) / minutes},
                          {"whole_B", whole / static_cast<double>(sent.size())},
                          {"sent_in_lobby_B", static_cast<double>(in_lobby)},
                          {"sent_least_B", sent.front()},
                          {"sent_median_B", sent[sent.size() / 2]},
                          {"sent_most_B", sent.back()}};
    }
}
BENCHMARK(large_map)->Iterations(1)->Repetitions(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gabion::bench
