// host, join and find.
#include <thread>

#include "app/cli/console.hpp"
#include "app/cli/headless.hpp"
#include "app/files/text_file.hpp"
#include "app/platform/signals.hpp"
#include "app/platform/stopwatch.hpp"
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
    const Player* own = session.match().find(session.seat());
    return {{"bytes_sent", session.traffic().sent},
            {"bytes_received", session.traffic().received},
            {"resyncs", session.figures().resyncs},
            {"host_changes", session.figures().host_changes},
            {"order_delay_ms", {{"p50", percentile(50)}, {"p99", percentile(99)}}},
            {"desync_reports", table.desync_reports()},
            {"seat", session.seat().value},
            {"side", own != nullptr && own->role == Role::player ? Json(own->side.value) : Json()},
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

void show_download(const net::Session& session, std::int32_t& tenths) {
    const std::int32_t now = session.download() ? session.download()->of(10) : -1;
    if (std::exchange(tenths, now) != now && now > 0)
        platform::print_error(cat("Receiving the game [", std::string(now, '#'), std::string(10 - now, ' '), ']'));
}

void show_roster_changes(const net::Session& session, const Call& call, Match& told) {
    const Player* own = session.match().find(session.seat());
    if (told.roster.empty() && !call.manner.spectate && own != nullptr && own->role == Role::spectator)
        platform::print_error("You are watching until the host gives you a seat.");
    for (const std::string& line : tidings(told, session.match())) platform::print_error(line);
    told = session.match();
}

/// For one whose patience has run out. It gives the fault if the game ends here.
std::string stop_waiting(play::Table& table, const Call& call) {
    net::Session& session = table.session();
    if (call.alone)
        session.go_on_alone();
    else
        session.go_on_until_found();
    if (session.phase() != net::Session::Phase::stranded) return {};
    session.leave();
    return "the connection to the host was lost, and too few of the others can be reached to carry on";
}

/// A game that stops short is kept unasked. One that has run for as long as it was told to is kept with `--autosave`.
bool is_worth_keeping(const net::Session& session, const Call& call) {
    const Match& match = session.match();
    const World& world = session.game().world;
    const bool has_run_its_time = match.end >= 0_ticks && world.tick >= match.end;
    return match.started && !world.over() && (!has_run_its_time || call.manner.autosaves);
}
Result<Report> play_online(play::Table& table, const Call& call) {
    net::Session& session = table.session();
    Tick drill{call.drill_desync.value_or(kNever.value)};
    Console console;
    Match told;
    std::int32_t tenths = -1;
    net::Time in_touch_at{0};
    std::string fault;
    std::optional<Status> saved;
    platform::catch_stop_signals();
    for (const platform::Stopwatch clock; !session.is_done(); std::this_thread::sleep_for(net::Time(2))) {
        const net::Time now = clock.elapsed();
        table.update(now);
        drill_desync(session, drill);
        if (call.console) console.read(table);
        session.send_now();
        narrate(table);
        show_download(session, tenths);
        if (!session.has_game()) continue;
        if (told.roster.empty() && !call.console) std::ignore = session.ask(wish::Ready{});
        show_roster_changes(session, call, told);

        if (session.phase() != net::Session::Phase::stranded) in_touch_at = now;
        if (now - in_touch_at > std::chrono::seconds(call.patience_seconds)) fault = stop_waiting(table, call);
        // It is saved before the farewells, which take a while.
        if (session.has_stopped() && !saved) saved = save_at_end(table, call, is_worth_keeping(session, call));
    }
    if (!session.has_game())
        return fail(session.failure().empty() ? "interrupted before the game had arrived" : session.failure());
    Report report = finish(table, saved.value_or(Status()));
    report.json["net"] = net_figures(table);
    report.text += cat("Sent ", session.traffic().sent, " bytes and received ", session.traffic().received, ".\n");
    if (!fault.empty() && report.lost_outputs.empty()) fault += "; the game is saved, and anybody can host the save";
    report.fault = session.failure().empty() ? fault : session.failure();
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
    const auto table = play::Table::host(
        std::move(*game), {call.players, static_cast<std::uint8_t>(call.speed), {call.ticks.value_or(-1)}}, *manner);
    GABION_TRY(table);
    platform::print_error(
        cat("Hosting on UDP port ", manner->port, call.players > 1 ? cat(" for ", call.players, " players.") : "."));
    return play_online(**table, call);
}

Result<Report> join(const Call& call) {
    const auto manner = manner_of(call);
    GABION_TRY(manner);
    const auto table = play::Table::join(call.second, *manner);
    GABION_TRY(table);
    return play_online(**table, call);
}

Result<Report> find(const Call& call) {
    net::Lookout lookout;
    GABION_TRY(lookout.listen(call.manner.bind));
    const platform::Stopwatch clock;
    for (; clock.elapsed() < std::chrono::seconds(call.seconds); std::this_thread::sleep_for(net::kTurnTime))
        std::ignore = lookout.games(clock.elapsed());
    Report report{{{"games", Json::array()}}, {}};
    for (const auto& [notice, address, heard_at] : lookout.games(clock.elapsed())) {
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
