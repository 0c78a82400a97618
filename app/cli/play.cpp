// run, host and join.
#include <csignal>
#include <thread>

#include <fmt/core.h>

#include "app/bot/bot.hpp"
#include "app/cli/verbs.hpp"
#include "net/enet_transport.hpp"
#include "net/guest.hpp"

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
    for (const std::string& path : {call.save, call.record}) {
        if (path.empty()) continue;
        GABION_TRY(files::check_writable(path));
        const bool resaves = path == call.save && files::Path(path).extension() != ".toml";
        if (files::same_file(path, call.opening.heightmap) ||
            (files::same_file(path, call.opening.source) && !resaves)) {
            return fail("writing ", files::shown(path), " would replace a file that this game starts from");
        }
    }
    if (files::same_file(call.save, call.record))
        return fail("the save and the replay cannot both be ", files::shown(call.save));
    return {};
}

/// A session with its bot, its replay and what it has to say.
class Table {
public:
    Table(net::Session& session, const Call& call)
        : bot(named<bot::Style>(call.bot).value_or(bot::Style::idle)),
          session_(session),
          call_(call),
          replay_(call.record) {
        if (!call.record.empty()) session.start_recording();
        catch_interrupts();
    }

    Status after_turns() {
        if (interrupted != 0) session_.leave();
        for (const Event& event : session_.has_game() ? session_.simulation().take_events() : std::vector<Event>()) {
            if (event.kind != Event::Kind::refusal || event.seat != kNoSeat) continue;
            fmt::print(stderr, "An order of the scenario was refused before tick {}: {}\n",
                       session_.game().world.tick.value, event.text);
        }
        return replay_.append(session_.take_recording());
    }

    Result<Report> finish() {
        GABION_TRY(after_turns());
        if (!call_.save.empty()) {
            GABION_TRY(files::save_game(call_.save, session_.game(), session_.match()));
        }
        return summary(session_.game());
    }

    bot::Bot bot;

private:
    net::Session& session_;
    const Call& call_;
    files::GrowingFile replay_;
};

Json net_figures(const net::Session& session) {
    std::vector<net::Time> delays = session.order_delays();
    std::sort(delays.begin(), delays.end());
    const auto percentile = [&](std::size_t rank) {
        return delays.empty() ? 0 : delays[(delays.size() * rank + 99) / 100 - 1].count();
    };
    const std::optional<Tick> mismatch = session.first_mismatch();
    // This version neither repairs a desync nor changes host: either ends a guest's game.
    return {{"bytes_sent", session.traffic().sent},
            {"bytes_received", session.traffic().received},
            {"resyncs", 0},
            {"host_changes", 0},
            {"order_delay_ms", {{"p50", percentile(50)}, {"p99", percentile(99)}}},
            {"desync_reports", Json::array()},
            {"orders", delays.size()},
            {"checksums_compared", session.checksums_compared()},
            {"first_mismatch", mismatch ? Json(mismatch->value) : Json()}};
}

constexpr Tick kNever{INT32_MAX};

void drill_desync(net::Session& session, Tick& due) {
    if (!session.has_game() || session.game().world.tick < due || session.game().world.units.size() == 0) return;
    (*session.simulation().tamper().world.units.begin()).health += Health{1};
    due = kNever;
}

Result<Report> play_online(net::Session& session, const Call& call) {
    Table table(session, call);
    Tick drill{call.drill_desync.value_or(kNever.value)};
    const auto start = std::chrono::steady_clock::now();
    while (!session.is_done()) {
        session.update(std::chrono::duration_cast<net::Time>(std::chrono::steady_clock::now() - start));
        table.bot.play_seat(session);
        drill_desync(session, drill);
        GABION_TRY(table.after_turns());
        std::this_thread::sleep_for(net::Time(2));
    }
    if (!session.has_game())
        return fail(session.failure().empty() ? "interrupted before the game had arrived" : session.failure());
    auto report = table.finish();
    GABION_TRY(report);
    report->json["net"] = net_figures(session);
    report->text += cat("Sent ", session.traffic().sent, " bytes and received ", session.traffic().received, ".\n");
    report->fault = session.failure();
    if (const auto tick = session.first_mismatch(); tick && report->fault.empty())
        report->fault = cat("a guest fell out of step at tick ", tick->value);
    return report;
}

Result<Context> open_to_play(const Call& call) {
    GABION_TRY(check_outputs(call));
    return files::open_game(call.opening);
}

}  // namespace

Result<Report> run(const Call& call) {
    // A game that nothing decides would run for ever.
    constexpr Tick kLongestRun = kSecond * 7200;
    constexpr Tick kUndecidedRun = kSecond * 60;
    constexpr std::int32_t kAuditedEachTick = 2500;
    auto game = open_to_play(call);
    GABION_TRY(game);
    const bool decides = game->world.scenario.victory != Victory::none;
    const std::vector<ScriptedOrder>& script = game->world.scenario.orders;
    const Tick scripted = script.empty() ? Tick{} : script.front().tick - game->world.tick;
    const Tick length = call.ticks ? Tick{*call.ticks} : (decides ? kLongestRun : scripted + kUndecidedRun);
    if (!call.ticks && !decides)
        fmt::print(stderr, "This scenario has no end, so it runs for {} ticks; --ticks sets another length.\n",
                   length.value);
    const Tick audit_period = game->world.bounds().area() <= kAuditedEachTick ? 1_ticks : kSecond;

    net::Host host(std::move(*game), {.length = length}, nullptr);
    Table table(host, call);
    std::string fault;
    while (!host.is_done()) {
        table.bot.play_every_side(host);
        host.close_turn();
        GABION_TRY(table.after_turns());
        if (!call.audit || !(is_due(host.game().world.tick, audit_period) || host.is_done())) continue;
        if (const auto stale = host.game().audit(); !stale.empty()) {
            fault = cat("at tick ", host.game().world.tick.value,
                        " these caches differ from a rebuild: ", joined(stale, ", "));
            host.leave();
        }
    }
    auto report = table.finish();
    if (report) report->fault = fault;
    return report;
}

Result<Report> host(const Call& call) {
    auto game = open_to_play(call);
    GABION_TRY(game);
    auto transport = net::open_enet({call.bind, call.port});
    GABION_TRY(transport);
    net::Host session(std::move(*game),
                      {call.name.empty() ? "Host" : call.name,
                       call.players,
                       static_cast<std::uint8_t>(call.speed),
                       {call.ticks.value_or(-1)}},
                      std::move(*transport));
    fmt::print(stderr, "Hosting on UDP port {} for {} player{}.\n", call.port, call.players,
               call.players == 1 ? "" : "s");
    return play_online(session, call);
}

Result<Report> join(const Call& call) {
    const auto address = net::Address::parse(call.second);
    GABION_TRY(address);
    GABION_TRY(check_outputs(call));
    auto transport = net::open_enet({call.bind, 0});
    GABION_TRY(transport);
    net::Guest session(std::move(*transport), *address, call.name);
    return play_online(session, call);
}

}  // namespace gabion::cli
