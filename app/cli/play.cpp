// run, host, join and find.
#include <csignal>
#include <thread>

#include <fmt/core.h>

#include "app/bot/bot.hpp"
#include "app/cli/console.hpp"
#include "app/cli/verbs.hpp"
#include "net/lan.hpp"
#include "sim/world/tidings.hpp"

namespace gabion::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// The first interrupt ends the game in good order, with its save and replay whole. A second ends the program.
void catch_interrupts() {
    const auto note = [](int number) {
        interrupted = 1;
        std::signal(number, SIG_DFL);
    };
    std::signal(SIGINT, note);
    std::signal(SIGTERM, note);
}

Status check_outputs(const Call& call) {
    for (const std::string& path : {call.save, call.manner.record}) {
        if (path.empty()) continue;
        GABION_TRY(files::check_writable(path));
        const bool resaves = path == call.save && files::Path(path).extension() != ".toml";
        if (files::same_file(path, call.opening.heightmap) ||
            (files::same_file(path, call.opening.source) && !resaves)) {
            return fail("writing ", files::shown(path), " would replace a file that this game starts from");
        }
    }
    if (files::same_file(call.save, call.manner.record))
        return fail("the save and the replay cannot both be ", files::shown(call.save));
    return {};
}

/// Says what has happened. It fails if the replay cannot be written.
Status narrate(play::Table& table) {
    net::Session& session = table.session();
    if (interrupted != 0) session.leave();
    for (const Event& event : session.has_game() ? session.simulation().take_events() : std::vector<Event>()) {
        if (event.kind != Event::Kind::refusal || event.seat != kNoSeat) continue;
        fmt::print(stderr, "An order of the scenario was refused before tick {}: {}\n", session.game().world.tick.value,
                   event.text);
    }
    GABION_TRY(table.recording());
    for (const play::News& news : table.take_news()) fmt::print(stderr, "{}\n", news.text);
    for (const Remark& remark : session.play().take_remarks()) {
        if (!remark.text.empty())
            fmt::print(stderr, "{}: {}\n", remark.name, remark.text);
        else if (remark.side == session.side())
            fmt::print(stderr, "{} points at {}, {}.\n", remark.name, remark.tile.x, remark.tile.y);
    }
    return {};
}

Result<Report> finish(play::Table& table, const Call& call) {
    table.tidy({});
    table.finish_saving();
    GABION_TRY(narrate(table));
    if (!call.save.empty()) {
        GABION_TRY(files::save_game(call.save, table.session().game(), table.session().match()));
    }
    return summary(table.session().game());
}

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

Result<Report> run(const Call& call) {
    // A game that nothing decides would run for ever.
    constexpr Tick kLongestRun = kSecond * 7200;
    constexpr Tick kUndecidedRun = kSecond * 60;
    constexpr std::int32_t kAuditedEachTick = 2500;
    GABION_TRY(check_outputs(call));
    auto opened = files::open_match(call.opening);
    GABION_TRY(opened);
    const Context* game = &opened->game;
    const bool decides = game->world.scenario.victory != Victory::none;
    const std::vector<ScriptedOrder>& script = game->world.scenario.orders;
    const Tick scripted = script.empty() ? Tick{} : script.front().tick - game->world.tick;
    const Tick length = call.ticks ? Tick{*call.ticks} : (decides ? kLongestRun : scripted + kUndecidedRun);
    if (!call.ticks && !decides)
        fmt::print(stderr, "This scenario has no end, so it runs for {} ticks; --ticks sets another length.\n",
                   length.value);
    const Tick audit_period = game->world.bounds().area() <= kAuditedEachTick ? 1_ticks : kSecond;

    const auto table = play::Table::alone(std::move(*opened), {.length = length}, call.manner, nullptr);
    net::Session& host = table->session();
    catch_interrupts();
    std::string fault;
    while (!host.is_done()) {
        table->bot().play_every_side(host);
        host.close_turn();
        table->tidy({});
        GABION_TRY(narrate(*table));
        if (!call.audit || !(is_due(host.game().world.tick, audit_period) || host.is_done())) continue;
        if (const auto stale = host.game().audit(); !stale.empty()) {
            fault = cat("at tick ", host.game().world.tick.value,
                        " these caches differ from a rebuild: ", joined(stale, ", "));
            host.leave();
        }
    }
    auto report = finish(*table, call);
    if (report) report->fault = fault;
    return report;
}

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
