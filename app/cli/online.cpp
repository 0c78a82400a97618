// host, join and find.
#include <thread>

#include <fmt/core.h>

#include "app/cli/console.hpp"
#include "app/cli/headless.hpp"
#include "net/lan.hpp"
#include "sim/world/tidings.hpp"

namespace gabion::cli {
namespace {

Json net_figures(const play::Table& table) {
    const net::Session& session = table.session();
    std::vector<net::Time> delays = session.order_delays();
    std::sort(delays.begin(), delays.end());
    const auto percentile = [&](std::size_t rank) {
        return delays.empty() ? 0 : delays[(delays.size() * rank + 99) / 100 - 1].count();
    };
    const std::optional<Tick> mismatch = session.figures().first_mismatch;
    return {{"bytes_sent", session.traffic().sent},
            {"bytes_received", session.traffic().received},
            {"resyncs", session.figures().resyncs},
            {"host_changes", session.figures().host_changes},
            {"order_delay_ms", {{"p50", percentile(50)}, {"p99", percentile(99)}}},
            {"desync_reports", table.desync_reports()},
            {"seat", session.seat().value},
            {"orders", delays.size()},
            {"checksums_compared", session.figures().checksums_compared},
            {"first_mismatch", mismatch ? Json(mismatch->value) : Json()}};
}

constexpr Tick kNever{INT32_MAX};

void drill_desync(net::Session& session, Tick& due) {
    if (!session.has_game() || session.game().world.tick < due || session.game().world.units.size() == 0) return;
    (*session.simulation().tamper().world.units.begin()).health += Health{1};
    due = kNever;
}

net::Time since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - start);
}

void show_download(const net::Session& session, std::int32_t& tenths) {
    const std::int32_t now = session.download() ? session.download()->of(10) : -1;
    if (std::exchange(tenths, now) != now && now > 0)
        fmt::print(stderr, "Receiving the game [{:<10}]\n", std::string(static_cast<std::size_t>(now), '#'));
}

Result<Report> play_online(play::Table& table, const Call& call) {
    net::Session& session = table.session();
    const bool may_go_alone = call.alone || session.is_host();
    Tick drill{call.drill_desync.value_or(kNever.value)};
    Console console;
    Match told;
    std::int32_t tenths = -1;
    net::Time in_touch_at{0};
    std::string fault;
    catch_interrupts();
    for (const auto start = std::chrono::steady_clock::now(); !session.is_done();
         std::this_thread::sleep_for(net::Time(2))) {
        const net::Time now = since(start);
        table.update(now);
        drill_desync(session, drill);
        if (call.console) console.read(table);
        session.send_now();
        GABION_TRY(narrate(table));
        show_download(session, tenths);
        if (!session.has_game()) continue;
        if (told.roster.empty() && !call.console) std::ignore = session.ask(wish::Ready{});
        for (const std::string& line : tidings(told, session.match())) fmt::print(stderr, "{}\n", line);
        told = session.match();

        if (session.phase() != net::Session::Phase::stranded) in_touch_at = now;
        if (now - in_touch_at <= std::chrono::seconds(call.patience_seconds)) continue;
        if (may_go_alone) session.go_on_alone();
        if (session.phase() != net::Session::Phase::stranded) continue;
        fault =
            "the connection to the host was lost, and too few of the others can be reached to carry on; the game is "
            "saved, and anybody can host the save";
        session.leave();
    }
    if (!session.has_game())
        return fail(session.failure().empty() ? "interrupted before the game had arrived" : session.failure());
    auto report = finish(table, call);
    GABION_TRY(report);
    report->json["net"] = net_figures(table);
    report->text += cat("Sent ", session.traffic().sent, " bytes and received ", session.traffic().received, ".\n");
    report->fault = session.failure().empty() ? fault : session.failure();
    return report;
}

Result<play::Manner> manner_of(const Call& call) {
    GABION_TRY(check_outputs(call));
    return files::read_password(call.password_file).map([&](std::string password) {
        play::Manner manner = call.manner;
        manner.password = std::move(password);
        return manner;
    });
}

}  // namespace

Result<Report> host(const Call& call) {
    const auto manner = manner_of(call);
    GABION_TRY(manner);
    if (call.players == 0 && !call.console) return fail("--players 0 waits for /start, so it needs --console");
    auto game = files::open_match(call.opening);
    GABION_TRY(game);
    play::SeatFile seat(manner->name);
    const auto table = play::Table::host(
        std::move(*game), {call.players, static_cast<std::uint8_t>(call.speed), {call.ticks.value_or(-1)}}, *manner,
        seat);
    GABION_TRY(table);
    fmt::print(stderr, "Hosting on UDP port {}{}.\n", manner->port,
               call.players > 1 ? cat(" for ", call.players, " players") : "");
    return play_online(**table, call);
}

Result<Report> join(const Call& call) {
    const auto manner = manner_of(call);
    GABION_TRY(manner);
    play::SeatFile seat(manner->name);
    const auto table = play::Table::join(call.second, *manner, seat);
    GABION_TRY(table);
    return play_online(**table, call);
}

Result<Report> find(const Call& call) {
    net::Lookout lookout;
    GABION_TRY(lookout.listen(call.manner.bind));
    const auto start = std::chrono::steady_clock::now();
    for (; since(start) < std::chrono::seconds(call.seconds); std::this_thread::sleep_for(net::kTurnTime))
        std::ignore = lookout.games(since(start));
    Report report{{{"games", Json::array()}}, {}};
    for (const auto& [notice, address, heard_at] : lookout.games(since(start))) {
        report.json["games"].push_back({{"address", address.text()},
                                        {"host", notice.host},
                                        {"scenario", notice.scenario},
                                        {"players", notice.players},
                                        {"started", notice.started},
                                        {"password", notice.locked},
                                        {"protocol", notice.protocol},
                                        {"rules", notice.rules}});
        report.text += cat(address.text(), "  ", notice.summary(), '\n');
    }
    if (report.text.empty()) report.text = "No game was heard of.\n";
    return report;
}

}  // namespace gabion::cli
