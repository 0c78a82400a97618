// host, join and find.
#include <thread>

#include "app/cli/console.hpp"
#include "app/cli/headless.hpp"
#include "app/files/text_file.hpp"
#include "app/platform/signals.hpp"
#include "app/platform/stopwatch.hpp"
#include "net/discovery/lan_browser.hpp"
#include "sim/describe/roster.hpp"

namespace gabion::cli {
namespace {

Json net_figures(const runner::GameRunner& runner) {
    const net::Session& session = runner.session();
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
            {"desync_reports", runner.desync_reports()},
            {"seat", session.seat().value},
            {"side", own != nullptr && own->role == Role::player ? Json(own->side.value) : Json()},
            {"orders", delays.size()},
            {"checksums_compared", session.figures().checksums_compared},
            {"first_mismatch", mismatch ? Json(mismatch->value) : Json()}};
}

constexpr Tick kNever{INT32_MAX};

void drill_desync(net::Session& session, Tick& due) {
    if (!session.has_game() || session.game().world.tick < due || session.game().world.units.size() == 0) return;
    (*session.simulation().mutable_game().world.units.begin()).health += Health{1};
    due = kNever;
}

void show_download(const net::Session& session, std::int32_t& tenths) {
    const std::int32_t now = session.download() ? session.download()->of(10) : -1;
    if (std::exchange(tenths, now) != now && now > 0)
        platform::print_error(
            fmt::format("Receiving the game [{}{}]", std::string(now, '#'), std::string(10 - now, ' ')));
}

void show_roster_changes(const net::Session& session, const Arguments& arguments, Match& last_shown) {
    const Player* own = session.match().find(session.seat());
    if (last_shown.roster.empty() && !arguments.options.spectate && own != nullptr && own->role == Role::spectator)
        platform::print_error("You are watching until the host gives you a seat.");
    for (const std::string& line : describe::roster_messages(last_shown, session.match())) platform::print_error(line);
    last_shown = session.match();
}

/// For a stranded session whose `--patience` has run out. Returns the fault if the game ends here.
std::string stop_waiting(runner::GameRunner& runner, const Arguments& arguments) {
    net::Session& session = runner.session();
    if (arguments.alone)
        session.go_on_alone();
    else
        session.go_on_until_found();
    if (session.phase() != net::Session::Phase::stranded) return {};
    session.leave();
    return "the connection to the host was lost, and too few of the others can be reached to carry on";
}

/// A game that stops short is kept unasked. One that has run for as long as it was told to is kept with `--autosave`.
bool is_worth_keeping(const net::Session& session, const Arguments& arguments) {
    const Match& match = session.match();
    const World& world = session.game().world;
    const bool has_run_its_time = match.end >= 0_ticks && world.tick >= match.end;
    return match.started && !world.over() && (!has_run_its_time || arguments.options.autosaves);
}
Result<Report> play_online(runner::GameRunner& runner, const Arguments& arguments) {
    net::Session& session = runner.session();
    Tick drill{arguments.drill_desync.value_or(kNever.value)};
    Console console;
    Match last_shown;
    std::int32_t tenths = -1;
    net::Time connected_at{0};
    std::string fault;
    std::optional<Status> saved;
    platform::catch_stop_signals();
    for (const platform::Stopwatch clock; !session.is_done(); std::this_thread::sleep_for(net::Time(2))) {
        const net::Time now = clock.elapsed();
        runner.update(now);
        drill_desync(session, drill);
        if (arguments.console) console.read(runner);
        session.send_now();
        print_news(runner);
        show_download(session, tenths);
        if (!session.has_game()) continue;
        if (last_shown.roster.empty() && !arguments.console) std::ignore = session.ask(match_request::Ready{});
        show_roster_changes(session, arguments, last_shown);

        if (session.phase() != net::Session::Phase::stranded) connected_at = now;
        if (now - connected_at > std::chrono::seconds(arguments.patience_seconds))
            fault = stop_waiting(runner, arguments);
        // It is saved before the farewells, which take a while.
        if (session.has_stopped() && !saved)
            saved = save_at_end(runner, arguments, is_worth_keeping(session, arguments));
    }
    if (!session.has_game())
        return fail(session.failure().empty() ? "interrupted before the game had arrived" : session.failure());
    Report report = finish(runner, saved.value_or(Status()));
    report.json["net"] = net_figures(runner);
    report.text += fmt::format("Sent {} bytes and received {}.\n", session.traffic().sent, session.traffic().received);
    if (!fault.empty() && report.lost_outputs.empty()) fault += "; the game is saved, and anybody can host the save";
    report.fault = session.failure().empty() ? fault : session.failure();
    return report;
}

Result<runner::SessionOptions> session_options_of(const Arguments& arguments) {
    GABION_TRY(check_outputs(arguments));
    return files::read_password(arguments.password_file).map([&](std::string password) {
        runner::SessionOptions options = arguments.options;
        options.password = std::move(password);
        return options;
    });
}

}  // namespace

Result<Report> host(const Arguments& arguments) {
    const auto options = session_options_of(arguments);
    GABION_TRY(options);
    if (arguments.players == 0 && !arguments.console)
        return fail("--players 0 waits for /start, so it needs --console");
    auto game = files::open_match(arguments.opening);
    GABION_TRY(game);
    const net::HostTerms terms{.players = arguments.players,
                               .speed = static_cast<std::uint8_t>(arguments.speed),
                               .length = Tick{arguments.ticks.value_or(-1)}};
    const auto runner = runner::GameRunner::host(std::move(*game), terms, *options);
    GABION_TRY(runner);
    platform::print_error(
        fmt::format("Hosting on UDP port {}{}", options->port,
                    arguments.players > 1 ? fmt::format(" for {} players.", arguments.players) : "."));
    return play_online(**runner, arguments);
}

Result<Report> join(const Arguments& arguments) {
    const auto options = session_options_of(arguments);
    GABION_TRY(options);
    const auto runner = runner::GameRunner::join(arguments.second, *options);
    GABION_TRY(runner);
    return play_online(**runner, arguments);
}

Result<Report> find(const Arguments& arguments) {
    net::LanBrowser browser;
    GABION_TRY(browser.listen(arguments.options.bind));
    const platform::Stopwatch clock;
    for (; clock.elapsed() < std::chrono::seconds(arguments.seconds); std::this_thread::sleep_for(net::kTurnTime))
        std::ignore = browser.games(clock.elapsed());
    Report report{{{"games", Json::array()}}, {}};
    for (const auto& [advert, address, heard_at] : browser.games(clock.elapsed())) {
        report.json["games"].push_back({{"address", address.text()},
                                        {"host", advert.host},
                                        {"scenario", advert.scenario},
                                        {"players", advert.players},
                                        {"started", advert.started},
                                        {"password", advert.locked},
                                        {"protocol", advert.protocol},
                                        {"rules", advert.rules}});
        report.text += fmt::format("{}  {}\n", address.text(), advert.summary());
    }
    if (report.text.empty()) report.text = "No game was heard of.\n";
    return report;
}

}  // namespace gabion::cli
