// What a relay costs, beside a loop that only sends each datagram back.
#include <atomic>
#include <ctime>
#include <deque>
#include <thread>

#include <benchmark/benchmark.h>

#include "net/relay/relay_server.hpp"
#include "net/transport/relay_client.hpp"
#include "sim/core/assert.hpp"

namespace gabion {
namespace {

using Clock = std::chrono::steady_clock;

struct RelayedPlayer {
    net::UdpSocket socket;
    net::RelayClient client;
    net::SendDatagram send = [this](net::UdpEndpoint to, std::string_view bytes) { socket.send(to, bytes); };
};

double thread_seconds() {
    timespec spent{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) * 1e-9;
}

/// One turn's packets of one player: a host's to its three guests, or a guest's to its host. Returns how many.
int send_turn(std::deque<RelayedPlayer>& players, std::size_t number) {
    const std::string payload(100, 'x');
    int sent = 0;
    for (std::size_t other = number / 4 * 4; other < number / 4 * 4 + 4; ++other) {
        if (other == number || (other % 4 != 0 && number % 4 != 0)) continue;
        const auto ip = static_cast<net::Ipv4>(net::kLoopbackIp + 1 + other);
        players[number].client.forward({ip, players[other].socket.port()}, payload, players[number].send);
        ++sent;
    }
    return sent;
}

/// The arguments are the games, and whether the relay is real. Each game has four players at addresses of their own,
/// all of them relayed. Each turn its host and each guest send one another 100 bytes, which is more than a game does.
void relay_load(benchmark::State& state) {
    constexpr net::Time kLength{20'000};
    const net::UdpSocket socket;
    GABION_ASSERT(socket.bind({.ip = net::kLoopbackIp}).has_value());
    const net::UdpEndpoint relay{net::kLoopbackIp, socket.port()};
    std::deque<RelayedPlayer> players(4 * state.range(0));
    for (net::Ipv4 number = 0; RelayedPlayer & player : players) {
        GABION_ASSERT(player.socket.bind({.ip = net::kLoopbackIp + 1 + number}).has_value());
        player.client.start(net::Address::of(relay), {static_cast<std::uint8_t>(number++ / 4)}, true);
    }
    for ([[maybe_unused]] const auto round : state) {
        const auto now = [start = Clock::now()] { return std::chrono::duration_cast<net::Time>(Clock::now() - start); };
        double spent = 0;
        std::thread server([&] {
            net::RelayServer real([&](net::UdpEndpoint to, std::string_view bytes) { socket.send(to, bytes); });
            while (now() < kLength + net::Time(200)) {
                if (state.range(1) != 0) {
                    net::serve_datagrams(real, socket, now(), net::kTurnTime);
                    continue;
                }
                socket.wait(net::kTurnTime);
                while (const auto datagram = socket.receive(net::kLargestDatagram))
                    socket.send(datagram->from, datagram->bytes);
            }
            spent = thread_seconds();
        });
        double sent = 0;
        double received = 0;
        // The games' turns are spread evenly, as those of separate hosts would be.
        for (net::Time due{0}; due < kLength; due += net::Time(1)) {
            std::this_thread::sleep_for(due - now());
            for (std::size_t number = 0; number < players.size(); ++number) {
                if (static_cast<std::int64_t>(number / 4) % 50 != due.count() % 50) continue;
                RelayedPlayer& player = players[number];
                while (const auto datagram = player.socket.receive(net::kLargestDatagram))
                    received += player.client.receive(datagram->bytes) ? 1 : 0;
                player.client.update(now(), player.send);
                if (due > net::Time(1000)) sent += send_turn(players, number);
            }
        }
        server.join();
        const double seconds = std::chrono::duration<double>(kLength).count() - 1;
        state.counters = {
            {"core_pct", 100 * spent / seconds}, {"packets_s", sent / seconds}, {"arrived_pct", 100 * received / sent}};
    }
}
BENCHMARK(relay_load)->Unit(benchmark::kSecond)->Iterations(1)->Repetitions(1)->Args({100, 1})->Args({100, 0});

}  // namespace
}  // namespace gabion
