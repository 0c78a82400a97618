// relay.
#include "app/cli/subcommands.hpp"
#include "app/platform/log.hpp"
#include "app/platform/signals.hpp"
#include "app/platform/stopwatch.hpp"
#include "net/relay/relay_server.hpp"

namespace gabion::cli {

Result<Report> relay(const Arguments& arguments) {
    constexpr net::Time kLongestWait{100};
    constexpr net::Time kSweepPeriod{1000};
    const net::UdpSocket socket;
    const auto local = net::look_up_now({arguments.options.bind, arguments.port.value_or(net::kRelayPort)});
    GABION_TRY(local);
    if (const Status bound = socket.bind(*local); !bound)
        return fail("cannot listen on {}: {}", local->text(), bound.error());
    net::RelayLimits limits;
    limits.games = arguments.relay_games.value_or(limits.games);
    net::RelayServer server([&](net::UdpEndpoint to, std::string_view bytes) { socket.send(to, bytes); }, limits);

    platform::catch_stop_signals();
    platform::print_error(fmt::format("Relaying on UDP port {}.", local->port));
    const platform::Stopwatch clock;
    const net::Time end = arguments.relay_seconds ? std::chrono::seconds(*arguments.relay_seconds) : net::Time::max();
    for (net::Time now{0}, next_sweep{0}; now < end && !platform::is_stop_requested(); now = clock.elapsed()) {
        net::serve_datagrams(server, socket, now, kLongestWait);
        if (now < next_sweep) continue;
        next_sweep = now + kSweepPeriod;
        server.forget_silent(now);
    }
    const auto [games, packets, bytes, dropped] = server.figures();
    return Report{
        {{"games", games}, {"packets", packets}, {"bytes", bytes}, {"dropped", dropped}},
        fmt::format("Games: {}. Carried {} packets of {} bytes, and dropped {}.\n", games, packets, bytes, dropped)};
}

}  // namespace gabion::cli
