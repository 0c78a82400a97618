// Real ENet on loopback, through a line that delays and loses packets: the delay of an order, and a joiner's traffic.
#include <thread>

#include <benchmark/benchmark.h>

#include "app/files/games.hpp"
#include "net/platform/udp_socket.hpp"
#include "net/session/session.hpp"
#include "net/transport/enet_transport.hpp"
#include "sim/game/edit.hpp"
#include "sim/people/spawn.hpp"

namespace gabion {
namespace {

using net::Time;

/// A relay between one client and a host. It counts whole datagrams, with their UDP and IP headers.
class LossyLine {
public:
    LossyLine(std::uint16_t host_port, Time delay, Fixed loss)
        : host_{net::kLoopbackIp, host_port}, delay_(delay), loss_(loss) {
        GABION_ASSERT(socket_.bind({.ip = net::kLoopbackIp}).has_value());
        address = fmt::format("127.0.0.1:{}", socket_.port());
    }

    void carry(Time now) {
        constexpr std::size_t kLargestDatagram = 2000;
        constexpr std::size_t kHeaderBytes = 28;
        while (auto datagram = socket_.receive(kLargestDatagram)) {
            if (datagram->bytes.empty()) break;
            const bool to_client = datagram->from.port == host_.port;
            if (!to_client) client_ = datagram->from;
            (to_client ? bytes.received : bytes.sent) += datagram->bytes.size() + kHeaderBytes;
            if (!dice_.roll({}, rolls_++, Purpose::queue).under(loss_))
                on_the_way_.emplace_back(now + delay_, to_client, std::move(datagram->bytes));
        }
        for (; !on_the_way_.empty() && std::get<0>(on_the_way_.front()) <= now; on_the_way_.pop_front()) {
            const auto& [due, to_client, datagram] = on_the_way_.front();
            socket_.send(to_client ? client_ : host_, datagram);
        }
    }

    std::string address;
    net::TrafficCounters bytes;

private:
    net::UdpSocket socket_;
    net::UdpEndpoint host_;
    net::UdpEndpoint client_;
    Time delay_;
    Fixed loss_;
    Dice dice_{1};
    std::uint32_t rolls_ = 0;
    std::deque<std::tuple<Time, bool, std::string>> on_the_way_;
};

/// The arguments are the soldiers, the round trip in milliseconds, the loss in per cent, and the seconds of play. The
/// joiner gives an order every 310 ms, and both move their cursors all the time.
void lossy_link(benchmark::State& state) {
    Game game = files::open_game({.source = "sandbox", .size = 128}).value();
    for (const TilePos tile : game.world.bounds()) {
        if (std::ssize(game.world.units) < state.range(0) && game.standable(on_top(tile)))
            people::spawn_unit(game, game.rules.units.find("rifleman"), kFirstSide, on_top(tile)).drafted = true;
    }
    for ([[maybe_unused]] const auto round : state) {
        net::Session host(game, {.players = 2}, net::open_enet({"127.0.0.1", 0}).value());
        LossyLine line(host.port(), Time(state.range(1) / 2), Fixed::ratio(state.range(2), 100));
        net::Session client({line.address}, net::open_enet({"127.0.0.1", 0}).value());
        const auto start = std::chrono::steady_clock::now();
        Time next_order{0};
        double dropped = 0;
        while (host.game().world.tick < kSecond * static_cast<std::int32_t>(state.range(3)) && !client.has_stopped()) {
            const auto now = std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start);
            if (client.may_command() && now >= next_order) {
                client.issue(
                    order::Move{{{0, 1}, {1, 1}, {2, 1}}, {60 + static_cast<std::int32_t>(now.count() % 9), 64}});
                next_order = now + Time(310);
            }
            for (net::Session* session : {&host, &client}) {
                session->point({{}, static_cast<std::uint16_t>(now.count()), 5, {0, 1, 2}});
                session->update(now);
                line.carry(now);
            }
            if (!host.match().started)
                line.bytes = {};
            else if (host.match().playing() != 2 || client.phase() != net::Session::Phase::playing)
                dropped = 1;
            std::this_thread::sleep_for(Time(1));
        }
        std::vector<Time> delays = client.order_delays();
        std::sort(delays.begin(), delays.end());
        const auto seconds = static_cast<double>(state.range(3));
        state.counters = {{"p50_ms", static_cast<double>(delays.at(delays.size() / 2).count())},
                          {"p99_ms", static_cast<double>(delays.at(delays.size() * 99 / 100).count())},
                          {"up_B_s", static_cast<double>(line.bytes.sent) / seconds},
                          {"down_B_s", static_cast<double>(line.bytes.received) / seconds},
                          {"dropped", dropped},
                          {"resyncs", client.figures().resyncs}};
    }
}

BENCHMARK(lossy_link)
    ->Unit(benchmark::kSecond)
    ->Iterations(1)
    ->Repetitions(1)
    ->Args({10, 100, 5, 60})
    ->Args({5000, 100, 5, 60})
    ->Args({10, 300, 20, 600});

}  // namespace
}  // namespace gabion
