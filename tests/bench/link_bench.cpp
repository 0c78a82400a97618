// Real ENet on loopback, through a line that delays and loses packets: the delay of an order, and a joiner's traffic.
#include <thread>

#include <arpa/inet.h>
#include <benchmark/benchmark.h>

#include "app/files/games.hpp"
#include "net/enet_transport.hpp"
#include "net/lan.hpp"
#include "net/session.hpp"
#include "sim/space/edit.hpp"

namespace gabion {
namespace {

using net::Time;

/// A relay between one guest and a host. It counts whole datagrams, with their UDP and IP headers.
class LossyLine {
public:
    LossyLine(std::uint16_t host_port, Time delay, Fixed loss) : delay_(delay), loss_(loss) {
        ends_[0] = {AF_INET, htons(host_port), {htonl(INADDR_LOOPBACK)}, {}};
        sockaddr_in own{AF_INET, 0, ends_[0].sin_addr, {}};
        socklen_t length = sizeof own;
        GABION_ASSERT(bind(socket_.handle(), reinterpret_cast<sockaddr*>(&own), length) == 0);
        getsockname(socket_.handle(), reinterpret_cast<sockaddr*>(&own), &length);
        address = cat("127.0.0.1:", ntohs(own.sin_port));
    }

    void carry(Time now) {
        std::array<char, 2000> packet{};
        sockaddr_in from{};
        socklen_t length = sizeof from;
        for (ssize_t size = 0; (size = recvfrom(socket_.handle(), packet.data(), packet.size(), 0,
                                                reinterpret_cast<sockaddr*>(&from), &length)) > 0;) {
            const bool to_guest = from.sin_port == ends_[0].sin_port;
            if (!to_guest) ends_[1] = from;
            (to_guest ? bytes.received : bytes.sent) += size + 28;
            if (!dice_.roll({}, rolls_++, Purpose::queue).under(loss_))
                on_the_way_.emplace_back(now + delay_, to_guest, std::string(packet.data(), size));
        }
        for (; !on_the_way_.empty() && std::get<0>(on_the_way_.front()) <= now; on_the_way_.pop_front()) {
            const auto& [due, to_guest, datagram] = on_the_way_.front();
            sendto(socket_.handle(), datagram.data(), datagram.size(), 0,
                   reinterpret_cast<sockaddr*>(&ends_[to_guest ? 1 : 0]), length);
        }
    }

    std::string address;
    net::Traffic bytes;

private:
    net::Socket socket_;
    std::array<sockaddr_in, 2> ends_{};
    Time delay_;
    Fixed loss_;
    Dice dice_{1};
    std::uint32_t rolls_ = 0;
    std::deque<std::tuple<Time, bool, std::string>> on_the_way_;
};

/// The arguments are the soldiers, the round trip in milliseconds, the loss in per cent, and the seconds of play. The
/// joiner gives an order every 310 ms, and both move their cursors all the time.
void lossy_link(benchmark::State& state) {
    Context game = files::open_game({.source = "sandbox", .size = 128}).value();
    for (const TilePos tile : game.world.bounds()) {
        if (std::ssize(game.world.units) < state.range(0) && game.standable(tile))
            space::spawn_unit(game, game.rules.units.find("rifleman"), kFirstSide, tile).drafted = true;
    }
    for ([[maybe_unused]] const auto round : state) {
        net::Session host(game, {.players = 2}, net::open_enet({"127.0.0.1", 0}).value());
        LossyLine line(host.port(), Time(state.range(1) / 2), Fixed::ratio(state.range(2), 100));
        net::Session guest({line.address}, net::open_enet({"127.0.0.1", 0}).value());
        const auto start = std::chrono::steady_clock::now();
        Time next_order{0};
        double dropped = 0;
        while (host.game().world.tick < kSecond * static_cast<std::int32_t>(state.range(3)) && !guest.has_stopped()) {
            const auto now = std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start);
            if (guest.may_command() && now >= next_order) {
                guest.issue(
                    order::Move{{{0, 1}, {1, 1}, {2, 1}}, {60 + static_cast<std::int32_t>(now.count() % 9), 64}});
                next_order = now + Time(310);
            }
            for (net::Session* session : {&host, &guest}) {
                session->point({{}, static_cast<std::uint16_t>(now.count()), 5, {0, 1, 2}});
                session->update(now);
                line.carry(now);
            }
            if (!host.match().started)
                line.bytes = {};
            else if (host.match().playing() != 2 || guest.phase() != net::Session::Phase::playing)
                dropped = 1;
            std::this_thread::sleep_for(Time(1));
        }
        std::vector<Time> delays = guest.order_delays();
        std::sort(delays.begin(), delays.end());
        const auto seconds = static_cast<double>(state.range(3));
        state.counters = {{"p50_ms", static_cast<double>(delays.at(delays.size() / 2).count())},
                          {"p99_ms", static_cast<double>(delays.at(delays.size() * 99 / 100).count())},
                          {"up_B_s", static_cast<double>(line.bytes.sent) / seconds},
                          {"down_B_s", static_cast<double>(line.bytes.received) / seconds},
                          {"dropped", dropped},
                          {"resyncs", guest.figures().resyncs}};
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
